/**
 * The records of a group's work and results. They are part of the saved format.
 *
 * @module
 */
import * as v from 'valibot';
import type { RecordFormat } from '../format/kinds/kind';
import { Count, SavedResult } from '../format/schemas';

/** A puzzle that is set. Its address has its labels. */
export const Task = v.object({ id: v.string(), address: v.string() });
export type Task = v.InferOutput<typeof Task>;

/** The fields of the record `group` that describe its work. */
export const WORK_FIELDS = { tasks: v.array(Task) };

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
