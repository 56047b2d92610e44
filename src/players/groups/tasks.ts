/**
 * Sets, changes, archives and deletes a group's work. The caller holds the group's lock.
 *
 * @module
 */
import { addressOf, type Puzzle } from '../../engine/core/puzzle';
import { ok, refuse, type Result } from '../../engine/core/result';
import { quizOf } from '../../engine/games';
import { resultKeyOf } from '../../engine/lessons/lessons';
import { GAME_RECORDS } from '../format/kinds/games';
import type { Transaction } from '../transaction';
import { yielding } from '../yielding';
import {
  archivedHeadings,
  describeTasks,
  findTask,
  isFor,
  MAX_TASKS,
  openAssignments,
  puzzleOfTask,
  taskIdOf,
  tasksOf,
} from './assignments';
import type { Group } from './group';
import { noteEarlierTasks } from './progress';
import { removedFrom } from './removal';
import { deleteAssignmentResults } from './rows';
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

/** The most assignments that are open at once. */
const MAX_OPEN = 50;
/** The most assignments in a class, archived ones included: two for each day of a school year. */
export const MAX_ASSIGNMENTS = 400;
/** The assignment that holds the challenges of friends. Its id is fixed, so that results outlast its tasks. */
const CHALLENGES = 1;

/** What a teacher sets. */
export interface Draft extends Pick<Assignment, 'title' | 'date' | 'due' | 'members'> {
  /** The puzzles for everyone, or each member's own by their id. */
  puzzles: Puzzle[] | Map<string, Puzzle[]>;
  /** The id of the class's latest assignment when the form was made. */
  after: number;
}

/** Replaces the open assignments. The tasks of version 3 move to a record of their own. */
function saveOpen(group: Group, open: readonly Assignment[]): void {
  const { tasks } = group.value;
  if (tasks.length) group.records.set(`${TASKS.prefix}0`, tasks);
  group.update({ tasks: [], assignments: [...open].sort((a, b) => b.id - a.id) });
}

function openExcept(group: Group, id: number): Assignment[] {
  return openAssignments(group).filter((each) => each.id !== id);
}

/** Whether an assignment is open, and not archived. */
function isOpen(group: Group, { id }: AssignmentHeading): boolean {
  return openAssignments(group).some((each) => each.id === id);
}

/** Puts an assignment in the archive. Without `assignment`, takes the one with this id out. */
async function saveArchived(group: Group, id: number, assignment?: Assignment): Promise<void> {
  const headings = (await archivedHeadings(group)).filter((each) => each.id !== id);
  if (assignment) {
    const { title, date, due } = assignment;
    headings.push({ id, title, date, due });
  }
  group.records.set(
    ARCHIVE.prefix,
    headings.sort((a, b) => b.id - a.id),
  );
  group.records.setText(ARCHIVED.prefix + id, assignment && JSON.stringify(assignment));
}

/** Takes an assignment off the pupils' pages. Its results are kept, and change no more. */
export async function archive(group: Group, assignment: Assignment): Promise<void> {
  saveOpen(group, openExcept(group, assignment.id));
  await saveArchived(group, assignment.id, assignment);
}

/**
 * Opens an assignment, and archives others until every member's open work is within the limits.
 * Work that is due today or later goes last, and otherwise the oldest goes first.
 * @returns whether any was archived.
 */
async function open(group: Group, added: Assignment, today: string): Promise<boolean> {
  const isAwaited = ({ due }: Assignment): boolean => !!due && due >= today;
  const others = openExcept(group, added.id).sort((a, b) => +isAwaited(b) - +isAwaited(a));
  // The empty id stands for a pupil who joins later.
  const everyone = ['', ...(await group.members()).map(({ id }) => id)];
  const counts = new Map<string, number>();
  const kept: Assignment[] = [];
  for await (const each of yielding([added, ...others])) {
    const members = each.members ?? everyone;
    const countWith = (id: string): number => (counts.get(id) ?? 0) + each.size;
    if (kept.length < MAX_OPEN && members.every((id) => countWith(id) <= MAX_TASKS)) {
      kept.push(each);
      for (const id of members) counts.set(id, countWith(id));
    } else await saveArchived(group, each.id, each);
  }
  saveOpen(group, kept);
  return kept.length <= others.length;
}

/** `old` with tasks for `added` at the end. A puzzle that is there already keeps its place. */
async function withTasks(old: readonly Task[], added: readonly Puzzle[]): Promise<Task[]> {
  const tasks = [...old];
  for await (const puzzle of yielding(added)) {
    const same = findTask(tasks, puzzle);
    const keepsId = same && quizOf(puzzleOfTask(same)) === quizOf(puzzle);
    const newId = taskIdOf(resultKeyOf(puzzle), !!quizOf(puzzle));
    // Version 3 gave a guided step the id of its plain puzzle, so that id may be taken.
    const isTaken = tasks.some((task) => task !== same && task.id === newId);
    const id = keepsId ? same.id : isTaken ? `${newId}2` : newId;
    tasks[same ? tasks.indexOf(same) : tasks.length] = { id, address: addressOf(puzzle) };
  }
  return tasks;
}

/** Copies in what the members had played of an assignment's tasks, or of `only` those. */
async function countEarlierPlay(
  transaction: Transaction,
  group: Group,
  assignment: Assignment,
  only?: readonly Task[],
): Promise<void> {
  // Few members will have played these, and only those need to be locked.
  const played = [];
  for (const { id, player } of await group.members()) {
    if (!player || !isFor(assignment, id)) continue;
    const tasks = only ?? (await tasksOf(group, assignment, id));
    const names = [];
    for await (const task of yielding(tasks))
      names.push(GAME_RECORDS.prefix + puzzleOfTask(task).key);
    const records = transaction.records(`player:${player}`);
    await records.prefetch(names);
    const games = await Promise.all(names.map((name) => records.text(name)));
    if (games.some(Boolean)) played.push({ id, player, tasks: tasks.filter((_, at) => games[at]) });
  }
  transaction.lock(...played.map(({ player }) => player));
  for (const { id, player: playerId, tasks } of played) {
    const player = await transaction.findPlayer({ id: playerId });
    if (player) await noteEarlierTasks(group, id, player, assignment.id, tasks);
  }
}

/**
 * Makes an assignment in a class, and says whether older work was archived to make room. The same
 * draft makes only one, so a form that is sent twice does no harm.
 */
export async function addAssignment(
  transaction: Transaction,
  group: Group,
  { puzzles, after, ...draft }: Draft,
  today: string,
): Promise<Result<boolean>> {
  const id = (group.value.lastAssignment ?? 0) + 1;
  const shared = Array.isArray(puzzles) && (await withTasks([], puzzles));
  const own = new Map<string, Task[]>();
  for (const [memberId, each] of Array.isArray(puzzles) ? [] : puzzles)
    own.set(memberId, await withTasks([], each));
  const size = Math.max(...[...own.values()].map(({ length }) => length));
  const assignment: Assignment = shared
    ? { id, ...draft, ...describeTasks(shared) }
    : { id, ...draft, members: [...own.keys()], size };

  const contentOf = ({ title, date, due, members, taskIds }: Assignment): string =>
    JSON.stringify([title, date, due, members, taskIds]);
  const others = openAssignments(group);
  // Pupils' own puzzles change as they play, so such work is a repeat only if it came from the same form.
  const comparable = others.filter((each) => shared || each.id > after);
  if (comparable.some((each) => contentOf(each) === contentOf(assignment))) return ok(false);
  if (others.length + (await archivedHeadings(group)).length >= MAX_ASSIGNMENTS)
    return refuse({ kind: 'work.tooMany', most: MAX_ASSIGNMENTS });

  if (shared) group.records.set(TASKS.prefix + id, shared);
  for (const [memberId, tasks] of own)
    group.records.set(OWN_TASKS.prefix + rowKey(memberId, id), tasks);
  const hasArchived = await open(group, assignment, today);
  group.update({ lastAssignment: id });
  await countEarlierPlay(transaction, group, assignment);
  return ok(hasArchived);
}

/** Opens an archived assignment again, and says whether other work was archived to make room. */
export async function unarchive(
  transaction: Transaction,
  group: Group,
  assignment: Assignment,
  today: string,
): Promise<boolean> {
  if (isOpen(group, assignment)) return false;
  await saveArchived(group, assignment.id);
  const hasArchived = await open(group, assignment, today);
  await countEarlierPlay(transaction, group, assignment);
  return hasArchived;
}

/** Saves an assignment whose title or due date has changed. */
export async function updateAssignment(group: Group, assignment: Assignment): Promise<void> {
  if (isOpen(group, assignment)) saveOpen(group, [assignment, ...openExcept(group, assignment.id)]);
  else await archive(group, assignment);
}

/** Deletes an assignment with its results. */
export async function deleteAssignment(group: Group, { id }: Assignment): Promise<void> {
  saveOpen(group, openExcept(group, id));
  await saveArchived(group, id);
  group.records.setText(TASKS.prefix + id, undefined);
  const removed = (await removedFrom(group)).map(({ member }) => member);
  await deleteAssignmentResults(group, [...(await group.members()), ...removed], id);
}

/** Replaces the tasks of an open assignment. */
function saveTasks(group: Group, old: AssignmentHeading, tasks: readonly Task[]): Assignment {
  const assignment = { ...old, ...describeTasks(tasks) };
  saveOpen(group, [assignment, ...openExcept(group, old.id)]);
  group.records.set(TASKS.prefix + old.id, tasks);
  return assignment;
}

/** Takes a task, or else all tasks, out of an open assignment whose members share their tasks. */
export async function removeTasks(
  group: Group,
  assignment: Assignment,
  taskId?: string,
): Promise<void> {
  const kept = (await tasksOf(group, assignment)).filter(({ id }) => taskId && id !== taskId);
  saveTasks(group, assignment, kept);
  if (kept.length) return;
  if (group.value.kind === 'class') await deleteAssignment(group, assignment);
  else saveOpen(group, []);
}

/** Adds puzzles to the challenges of friends, or says why not. */
export async function addChallenges(
  transaction: Transaction,
  group: Group,
  puzzles: readonly Puzzle[],
): Promise<Result<undefined>> {
  const [current] = openAssignments(group);
  const old = current ? await tasksOf(group, current) : [];
  const tasks = await withTasks(old, puzzles);
  if (tasks.length > MAX_TASKS) return refuse({ kind: 'groups.tooManyTasks', most: MAX_TASKS });
  const assignment = saveTasks(group, current ?? { id: CHALLENGES }, tasks);
  const added = tasks.filter(({ id }, at) => id !== old[at]?.id);
  await countEarlierPlay(transaction, group, assignment, added);
  return ok(undefined);
}
