/**
 * The records of a group's work and results. They are part of the saved format.
 *
 * @module
 */
import * as v from 'valibot';
import type { RecordFormat } from '../format/kinds/kind';
import { Count, SavedResult } from '../format/schemas';

/** An assigned puzzle. Its address includes parameters such as `pack`, `lesson` and `sums`. */
export const Task = v.object({ id: v.string(), address: v.string() });
export type Task = v.InferOutput<typeof Task>;

/** What a list shows of an assignment. Ids count up, so the newest has the highest. */
export const AssignmentHeading = v.object({
  id: Count,
  // Work that version 3 saved has no title or date, and nor have the challenges of friends.
  title: v.optional(v.string()),
  date: v.optional(v.string()),
  due: v.optional(v.string()),
});
export type AssignmentHeading = v.InferOutput<typeof AssignmentHeading>;

/** Puzzles that were set together. The puzzles themselves are in {@link TASKS} or {@link OWN_TASKS}. */
export const Assignment = v.object({
  ...AssignmentHeading.entries,
  // The members that it is for. Without the list it is for everyone, even those who join later.
  members: v.optional(v.array(v.string())),
  // The number of puzzles that each of its members has.
  size: Count,
  // The ids of its tasks, in order and joined by spaces. There are none if each member has their own.
  taskIds: v.optional(v.string()),
});
export type Assignment = v.InferOutput<typeof Assignment>;

/** The fields of the record `group` that describe its work. */
export const WORK_FIELDS = {
  // The work of version 3, which opens as assignment 0. The first change to the work empties it.
  tasks: v.array(Task),
  // The open assignments, newest first.
  assignments: v.optional(v.array(Assignment)),
  lastAssignment: v.optional(Count),
};

/** A member's progress on one puzzle. The counts stop at their first win. */
export const SavedAttempt = v.object({
  tries: Count,
  sawHelp: v.boolean(),
  wrongAnswers: Count,
  // The task asks for typed answers, and the best win, or else the latest try, has a move without
  // one. It is shown as "Sums not typed".
  unanswered: v.optional(v.literal(true)),
  bestWin: v.optional(v.omit(SavedResult, ['time', 'firstWin'])),
});
export type SavedAttempt = v.InferOutput<typeof SavedAttempt>;

/** A member's attempts in one assignment, by the id of a task or by `GAME:DATE` for a daily puzzle. */
export type Row = Partial<Record<string, SavedAttempt>>;

/** A calculation such as `6 + 3 = 9`, the wrong answer that a pupil gave, and the task that asked for it. */
export const WrongSum = v.object({ task: v.string(), calculation: v.string(), answer: v.string() });
export type WrongSum = v.InferOutput<typeof WrongSum>;

/** The task that a pupil played last, if they have failed at it several times and not won it. */
export const Stuck = v.object({ assignment: Count, task: v.string(), attempt: SavedAttempt });
export type Stuck = v.InferOutput<typeof Stuck>;

/**
 * The key of a member's records for one assignment: `MEMBER:ASSIGNMENT`. Assignment 0 has `MEMBER`
 * alone, as in version 3. The daily puzzles of friends are under that key too.
 */
export function rowKey(memberId: string, assignmentId: number): string {
  return assignmentId ? `${memberId}:${assignmentId}` : memberId;
}

/** `tasks:ASSIGNMENT`. */
export const TASKS = { prefix: 'tasks:', schema: v.array(Task) };
/** `own:ROW`: the tasks at one pupil's own level. `ROW` is a {@link rowKey}. */
export const OWN_TASKS = { prefix: 'own:', schema: v.array(Task) };
/** `archive`: the headings of the archived assignments. */
export const ARCHIVE = { prefix: 'archive', schema: v.array(AssignmentHeading) };
/** `archived:ASSIGNMENT`. Its tasks and results stay where they were. */
export const ARCHIVED = { prefix: 'archived:', schema: Assignment };
/** `row:ROW`. A table of results reads one of these for each member, and nothing of their player. */
export const ROWS: RecordFormat<Row> = {
  prefix: 'row:',
  schema: v.record(v.string(), SavedAttempt),
};
/** `moves:ROW:PUZZLE`: the best win, or else the latest try. */
export const MOVES = {
  prefix: 'moves:',
  schema: v.object({ address: v.string(), moves: v.string() }),
};
/** `wrong:ROW`, oldest first. */
export const WRONG_SUMS = { prefix: 'wrong:', schema: v.array(WrongSum) };
/** `stuck:MEMBER`. */
export const STUCK = { prefix: 'stuck:', schema: Stuck };
/** `revision`: random text that is replaced whenever any member's results change. */
export const REVISION = 'revision';
