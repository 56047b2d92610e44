/**
 * A device is one browser, with the players who use it. `open.ts` loads and saves it.
 * @module
 */
import * as v from 'valibot';
import { Count, PlayerRef } from '../format/schemas';
import { lifetimeOf } from '../lifetime';
import type { Player } from '../player';
import { digest } from '../records';
import type { Transaction } from '../transaction';
import type { Session } from './session-store';

/** A guest whose visit ended without anyone closing it. `isTimeUp` is false if they were signed out instead. */
const LapsedGuest = v.object({ id: v.string(), isTimeUp: v.boolean() });

/** The stored form of a device: its present player, and the fields of {@link Device} of these names. */
export const SavedDevice = v.object({
  ...PlayerRef.entries,
  others: v.optional(v.array(PlayerRef)),
  guestUntil: v.optional(Count),
  lapsedGuest: v.optional(LapsedGuest),
  locked: v.optional(v.array(PlayerRef)),
  changedAt: v.optional(Count),
  erasedTags: v.optional(v.array(v.string())),
});
export type SavedDevice = v.InferOutput<typeof SavedDevice>;

/** What the store knew of a device when it was opened. */
export type DeviceState =
  /** It has saved nothing yet. */
  | 'new'
  /** The usual case. */
  | 'known'
  /** Its cookie is valid, but its session and its player are gone. A backup may bring them back. */
  | 'lost'
  /** Its session is gone, and it plays on without one until the backup is restored. */
  | 'stand-in';

/** A browser within a transaction. */
export interface Device {
  transaction: Transaction;
  session: Session;
  state: DeviceState;
  /** Another device signed this one out or erased its player, and it has saved nothing since. */
  isSignedOut: boolean;
  /** The id of the player whom it was signed out of. */
  signedOutId?: string;
  /** The present player. Setting this moves the device to another. */
  player: Player;
  /** The device's other players, the one who played last first. */
  others: PlayerRef[];
  /** Until this time `player` is a guest: open on the device, but not one of its own players. */
  guestUntil?: number;
  /** The pupil who is to be asked for their card, until someone chooses who plays. */
  lapsedGuest?: v.InferOutput<typeof LapsedGuest>;
  /** Teachers' players that were put out of reach when a pupil signed in. A teacher's card brings them back. */
  locked?: PlayerRef[];
  /** When someone changed to `player`. It is absent if, say, a guest's time ran out instead. */
  changedAt?: number;
  /** The tags of the players who were last erased on this device. */
  erasedTags?: string[];
}

/** The player whom a session names. Its first player's id is a hash of its own, in case it is lost. */
export function playerRefOf(session: Session | { id: string; kind?: undefined }): PlayerRef {
  return session.kind === 'saved' ? session.player : { id: digest(session.id), generation: 0 };
}

/** Whether both name the same player, in the same generation. */
export function isSameRef(a: PlayerRef, b?: PlayerRef): boolean {
  return a.id === b?.id && a.generation === b.generation;
}

/** Whether the session must not be saved, because a restored backup may yet need its place. */
export function awaitsRestore({ state }: Device): boolean {
  return state === 'lost' || state === 'stand-in';
}

/** How long the device's cookie and record last. */
export function deviceLifetime({ player, others }: Device): number {
  return lifetimeOf(player.profile.value.lasting || others.length > 0);
}
