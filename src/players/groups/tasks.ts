/**
 * The puzzles that are set in a group.
 *
 * @module
 */
import { addressOf, type Puzzle } from '../../engine/core/puzzle';
import { ok, refuse, type Result } from '../../engine/core/result';
import { quizOf } from '../../engine/games';
import { resultKeyOf } from '../../engine/lessons/lessons';
import { GAME_RECORDS } from '../format/kinds/games';
import { Transaction } from '../transaction';
import { yielding } from '../yielding';
import { findTask, MAX_TASKS, puzzleOfTask, taskIdOf } from './assignments';
import { Group } from './group';
import { noteEarlierPlay } from './progress';

/** The puzzles of a group's tasks, in order, by the task's id. */
export function puzzlesOf({ value }: Group): Map<string, Puzzle> {
  return new Map(value.tasks.map((task) => [task.id, puzzleOfTask(task)]));
}

/**
 * A task's id is derived from its puzzle, so a task that is removed and set again keeps its
 * results.
 */
function taskId(puzzle: Puzzle): string {
  return taskIdOf(resultKeyOf(puzzle), !!quizOf(puzzle));
}

/** Adds tasks at the end, or says why not. A puzzle that is set already keeps its place. */
export async function setTasks(
  transaction: Transaction,
  group: Group,
  added: readonly Puzzle[],
): Promise<Result<undefined>> {
  const tasks = [...group.value.tasks];
  const puzzles = new Map<string, Puzzle>();
  for await (const puzzle of yielding(added)) {
    const old = findTask(tasks, puzzle);
    const isSame = old && quizOf(puzzleOfTask(old)) === quizOf(puzzle);
    const newId = taskId(puzzle);
    // Version 3 gave a guided step the id of its plain puzzle, so that id may be taken.
    const isTaken = tasks.some((task) => task !== old && task.id === newId);
    const id = isSame ? old.id : isTaken ? `${newId}2` : newId;
    if (!isSame) puzzles.set(id, puzzle);
    tasks[old ? tasks.indexOf(old) : tasks.length] = { id, address: addressOf(puzzle) };
  }
  if (tasks.length > MAX_TASKS) return refuse({ kind: 'groups.tooManyTasks', most: MAX_TASKS });
  group.update({ tasks });

  // Few members will have played these, and only those need to be locked.
  const names = [...puzzles.values()].map(({ key }) => GAME_RECORDS.prefix + key);
  const played = new Map<string, string>();
  for await (const { id, player } of yielding(await group.members())) {
    if (!player) continue;
    const records = transaction.records(`player:${player}`);
    await records.prefetch(names);
    if ((await Promise.all(names.map((name) => records.text(name)))).some(Boolean)) {
      played.set(id, player);
    }
  }
  transaction.lock(...played.values());
  for (const [memberId, id] of played) {
    const player = await transaction.findPlayer({ id });
    if (player) await noteEarlierPlay(group, memberId, player, puzzles);
  }
  return ok(undefined);
}
