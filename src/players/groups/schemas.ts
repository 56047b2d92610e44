/**
 * The records of a group. They are part of the saved format, as a player's are.
 *
 * @module
 */
import * as v from 'valibot';
import type { RecordFormat } from '../format/kinds/kind';
import { Count, GROUP_KINDS, SavedResult } from '../format/schemas';

/** A puzzle that is set. Its address has its labels. */
export const Task = v.object({ id: v.string(), address: v.string() });
export type Task = v.InferOutput<typeof Task>;

/** `group`: all that a member's move needs to read. */
export const SavedGroup = v.object({
  kind: v.picklist(GROUP_KINDS),
  name: v.string(),
  // The key is for the link, and the short code for typing.
  invitation: v.optional(v.object({ key: v.string(), code: v.string() })),
  tasks: v.array(Task),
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
});
export type Member = v.InferOutput<typeof Member>;

/** A member's progress on one puzzle. The counts stop at their first win. */
export const SavedAttempt = v.object({
  tries: Count,
  sawHelp: v.boolean(),
  wrongAnswers: Count,
  // The best win, or else the latest try, has a move without the answer that the task asks for.
  unanswered: v.optional(v.literal(true)),
  bestWin: v.optional(v.omit(SavedResult, ['time', 'firstWin'])),
});
export type SavedAttempt = v.InferOutput<typeof SavedAttempt>;

/** A member's attempts, by the id of a task or by `GAME:DATE` for a daily puzzle. */
export type Row = Partial<Record<string, SavedAttempt>>;

/** `group`. */
export const GROUP = { prefix: 'group', schema: SavedGroup };
/** `members`, in the order in which they came. */
export const MEMBERS = { prefix: 'members', schema: v.array(Member) };
/** `row:MEMBER`. A table of results reads one of these for each member, and nothing of their player. */
export const ROWS: RecordFormat<Row> = {
  prefix: 'row:',
  schema: v.record(v.string(), SavedAttempt),
};
/** `moves:MEMBER:PUZZLE`: the best win, or else the latest try. */
export const MOVES = {
  prefix: 'moves:',
  schema: v.object({ address: v.string(), moves: v.string() }),
};
/** The record of the bucket `invitation:HASH`, by which a typed code finds its group. */
export const INVITATION = { prefix: 'group', schema: v.object({ id: v.string() }) };
