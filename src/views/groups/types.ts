/**
 * What the pages of a group are made from.
 *
 * @module
 */

/** A group. */
export interface ShownGroup {
  id: string;
  value: {
    kind: 'class' | 'friends';
    name: string;
    invitation?: { key: string; code: string };
    endedInvitation?: object;
  };
}

/** A member. Only a pupil whom the class made has a card. */
export interface ShownMember {
  id: string;
  name: string;
  card?: { key: string; secret: string };
  /** The id of their player, if they have one. */
  player?: string;
  /** Shared by the pupils who were added from one list. */
  batch?: string;
}

/** A teacher's card. Only a colleague's has a name. */
export interface ShownTeacherCard {
  key: string;
  name?: string;
  isSeen?: boolean;
}

/** The viewer's part in a group. */
export interface ViewerRole {
  kind: ShownGroup['value']['kind'];
  isOwner: boolean;
  /** Their id as a member. A teacher has none. */
  member?: string;
}
