/**
 * The records of a group. They are part of the saved format, as a player's are.
 *
 * @module
 */
import * as v from 'valibot';
import { Count, GROUP_KINDS, PlayerRef } from '../format/schemas';
import { WORK_FIELDS } from './work-schemas';

/** The key is for the link, and the short code for typing. */
const Invitation = v.object({ key: v.string(), code: v.string() });

/** A card that opens one class as a teacher. Its key is both scanned and typed. */
export const TeacherCard = v.object({
  key: v.string(),
  // The colleague whom it was made for. A class's first card has no name.
  name: v.optional(v.string()),
  // The ids of the players who teach the class by this card.
  holders: v.array(v.string()),
  // The page that prints it has been opened.
  isSeen: v.optional(v.boolean()),
});
export type TeacherCard = v.InferOutput<typeof TeacherCard>;

/** `group`: all that a member's move needs to read. */
export const SavedGroup = v.object({
  kind: v.picklist(GROUP_KINDS),
  name: v.string(),
  invitation: v.optional(Invitation),
  // The invitation that was ended, kept so that it can be opened again.
  endedInvitation: v.optional(Invitation),
  teacherCards: v.optional(v.array(TeacherCard)),
  ...WORK_FIELDS,
});
export type SavedGroup = v.InferOutput<typeof SavedGroup>;

/** One of `members`. The id is known only in this group. */
export const Member = v.object({
  id: v.string(),
  name: v.string(),
  // A pupil has no player until their card is first used.
  player: v.optional(v.string()),
  // Only a pupil whom the class made has a card. The key is in its QR code, and the secret is typed.
  card: v.optional(v.object({ key: v.string(), secret: v.string() })),
  // Their latest names before this one, so that an old list does not add them again.
  formerNames: v.optional(v.array(v.string())),
  // Shared by the pupils who were added from one list, for Undo.
  batch: v.optional(v.string()),
  // For a pupil who has left the class but keeps a row: the id of its latest assignment at that time.
  leftAfter: v.optional(Count),
});
export type Member = v.InferOutput<typeof Member>;

/** `group`. */
export const GROUP = { prefix: 'group', schema: SavedGroup };
/** `members`, in the order in which they came. */
export const MEMBERS = { prefix: 'members', schema: v.array(Member) };
/** A member whom the owner removed at `time`, and may yet put back. */
export const RemovedMember = v.object({ member: Member, time: Count });
export type RemovedMember = v.InferOutput<typeof RemovedMember>;
/** `removed`, the oldest first. */
export const REMOVED = { prefix: 'removed', schema: v.array(RemovedMember) };
/** The record of the bucket `invitation:HASH`, by which a typed code or teacher's key finds its group. */
export const INVITATION = { prefix: 'group', schema: v.object({ id: v.string() }) };
/** The record of the bucket `card:HASH`: where a card leads whose pupil has left the class that printed it. */
export const FORWARDING = {
  prefix: 'to',
  schema: v.union([
    v.object({ group: v.string() }),
    v.object({ player: PlayerRef, isUsed: v.boolean() }),
  ]),
};
export type Forwarding = v.InferOutput<typeof FORWARDING.schema>;
