/**
 * The stored form of a player's profile.
 * @module
 */
import * as v from 'valibot';
import { Count, GroupRole, PlayerRef, ReadableVersion, SavedPreferences } from './schemas';

/** `profile`: the one record that every request reads. */
export const SavedProfile = v.object({
  version: ReadableVersion,
  // When the player last changed to another puzzle.
  time: Count,
  expires: Count,
  // The player has made a move or chosen a setting.
  lasting: v.boolean(),
  settings: SavedPreferences,
  // The address of the last puzzle of each game, the latest first.
  lastPlayed: v.array(v.string()),
  games: Count,
  // The newest unfinished games. With `since`, those played before that time are left out.
  unfinished: v.optional(
    v.object({
      games: v.array(v.object({ key: v.string(), time: Count })),
      since: v.optional(Count),
    }),
  ),
  groups: v.optional(v.array(GroupRole)),
  devices: Count,
  generation: Count,
  // The language that they last had on a device with several players; '' for the browser's.
  language: v.optional(v.string()),
  // The key of the first puzzle whose win showed stars.
  firstWin: v.optional(v.string()),
  // When this player took the place of one who was erased.
  startedAfresh: v.optional(Count),
  // The player that this one was merged into.
  joined: v.optional(PlayerRef),
  erased: v.optional(v.boolean()),
  // The ids of the players that were merged into this one.
  formerIds: v.optional(v.array(v.string())),
  // The ids of the shared players that this one was copied from by Leave. Their tags still count.
  copiedFrom: v.optional(v.array(v.string())),
});
export type SavedProfile = v.InferOutput<typeof SavedProfile>;
