/**
 * Reads the work that is set in a group. A class has many assignments. Friends have one, which
 * holds all of their challenges.
 *
 * @module
 */
import { LRUCache } from 'lru-cache';
import { puzzleWithKey } from '../../engine/address';
import type { Puzzle } from '../../engine/core/puzzle';
import { backendOf, quizOf } from '../../engine/games';
import { resultKeyOf } from '../../engine/lessons/lessons';
import type { Player } from '../player';
import { digest } from '../records';
import { type Group, groupsOf } from './group';
import type { Member } from './schemas';
import {
  ARCHIVE,
  ARCHIVED,
  type Assignment,
  type AssignmentHeading,
  OWN_TASKS,
  rowKey,
  type Task,
  TASKS,
} from './work-schemas';

/** The most puzzles in one assignment, and the most that one member can have open in a group. */
export const MAX_TASKS = 200;

/** The puzzles of tasks, by address. A large board takes about a millisecond to build. */
const taskPuzzles = new LRUCache<string, Puzzle>({ max: 2000, memoMethod: puzzleWithKey });

/** The puzzle of a task. */
export function puzzleOfTask({ address }: Task): Puzzle {
  return taskPuzzles.memo(address);
}

/** The id of a task, from the key of its puzzle's result and whether it has the quiz. */
export function taskIdOf(resultKey: string, hasQuiz: boolean): string {
  return digest(resultKey + (hasQuiz ? '&quiz' : '')).slice(0, 10);
}

/**
 * The ways in which the id of this puzzle's task can begin. They include the unguided puzzle's ids,
 * which saved format 3 used for a lesson's guided steps.
 */
function possibleIds(puzzle: Puzzle): string[] {
  const keys = [...new Set([resultKeyOf(puzzle), puzzle.key])];
  return keys.flatMap((key) => [taskIdOf(key, false), taskIdOf(key, true)]);
}

/** The task that a puzzle is played for, whatever its address. A guided step and its plain puzzle are two tasks. */
export function findTask(tasks: readonly Task[], puzzle: Puzzle): Task | undefined {
  const ids = possibleIds(puzzle);
  const key = resultKeyOf(puzzle);
  // Building a puzzle is slow, so the ids are compared first.
  return tasks.find(
    (task) => ids.includes(task.id.slice(0, 10)) && resultKeyOf(puzzleOfTask(task)) === key,
  );
}

/** The fields of an assignment that describe the tasks which all of its members share. */
export function describeTasks(tasks: readonly Task[]): Pick<Assignment, 'size' | 'taskIds'> {
  return { size: tasks.length, taskIds: tasks.map(({ id }) => id).join(' ') };
}

/** Whether an assignment was set for a member. */
export function isFor({ members }: Assignment, memberId: string): boolean {
  return !members || members.includes(memberId);
}

/** Whether an assignment lists a member in its results. Work that was set after they left does not. */
export function isListedIn(assignment: Assignment, { id, leftAfter = Infinity }: Member): boolean {
  return isFor(assignment, id) && assignment.id <= leftAfter;
}

/** The open assignments, newest first. With `memberId`, only those that are for that member. */
export function openAssignments({ value }: Group, memberId?: string): Assignment[] {
  const all = value.tasks.length ? [{ id: 0, ...describeTasks(value.tasks) }] : value.assignments;
  return (all ?? []).filter((each) => !memberId || isFor(each, memberId));
}

/** The headings of the archived assignments, newest first. */
export async function archivedHeadings({ records }: Group): Promise<AssignmentHeading[]> {
  return (await records.get(ARCHIVE)) ?? [];
}

/** The assignment with this id, open or archived. */
export async function findAssignment(group: Group, id: number): Promise<Assignment | undefined> {
  const open = openAssignments(group).find((each) => each.id === id);
  return open ?? group.records.get(ARCHIVED, `${id}`);
}

/** Every assignment, open or archived, newest first. */
export async function allAssignments(group: Group): Promise<Assignment[]> {
  const keys = (await archivedHeadings(group)).map(({ id }) => `${id}`);
  const archived = await group.records.getMany(ARCHIVED, keys);
  return [...openAssignments(group), ...archived.values()].sort((a, b) => b.id - a.id);
}

/** An assignment's tasks. If each member has their own, there are none without a `memberId`. */
export async function tasksOf(
  { value, records }: Group,
  { id, taskIds }: Assignment,
  memberId: string = '',
): Promise<Task[]> {
  if (value.tasks.length) return value.tasks;
  const saved =
    taskIds === undefined
      ? records.get(OWN_TASKS, rowKey(memberId, id))
      : records.get(TASKS, `${id}`);
  return (await saved) ?? [];
}

/** Where a puzzle is set: an assignment, the member's tasks in it, and the one that is the puzzle. */
export interface Placement {
  assignment: Assignment;
  tasks: Task[];
  task: Task;
}

/**
 * The places of a puzzle in a member's open work, newest first. This runs on every move, so it does
 * not load an assignment whose task ids rule the puzzle out.
 */
export async function placementsOf(
  group: Group,
  memberId: string,
  puzzle: Puzzle,
): Promise<Placement[]> {
  const ids = possibleIds(puzzle);
  const found = [];
  for (const assignment of openAssignments(group, memberId)) {
    const { taskIds } = assignment;
    if (taskIds !== undefined && !ids.some((id) => taskIds.includes(id))) continue;
    const tasks = await tasksOf(group, assignment, memberId);
    const task = findTask(tasks, puzzle);
    if (task) found.push({ assignment, tasks, task });
  }
  return found;
}

/** Whether one of the player's groups has set them this puzzle with its quiz. */
export async function isQuizSet(player: Player, puzzle: Puzzle): Promise<boolean> {
  if (!backendOf(puzzle).quiz) return false;
  for (const { group, role } of await groupsOf(player)) {
    const placements = role.member ? await placementsOf(group, role.member, puzzle) : [];
    if (placements.some(({ task }) => quizOf(puzzleOfTask(task)))) return true;
  }
  return false;
}
