/**
 * Reads the work that is set in a group.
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
import { groupsOf } from './group';
import type { Task } from './work-schemas';

/** The most puzzles that a group can have set at once. */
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

/** The task that a puzzle is played for, whatever its address. A guided step and its plain puzzle are two tasks. */
export function findTask(tasks: readonly Task[], puzzle: Puzzle): Task | undefined {
  const key = resultKeyOf(puzzle);
  // Every move looks through all tasks, so only those with a fitting id have their puzzle built.
  // Version 3 gave a guided step the id of its plain puzzle.
  const ids = [key, puzzle.key].flatMap((each) => [taskIdOf(each, false), taskIdOf(each, true)]);
  return tasks.find(
    (task) => ids.includes(task.id.slice(0, 10)) && resultKeyOf(puzzleOfTask(task)) === key,
  );
}

/** Whether one of the player's groups has set them this puzzle with its quiz. */
export async function isQuizSet(player: Player, puzzle: Puzzle): Promise<boolean> {
  if (!backendOf(puzzle).quiz) return false;
  return (await groupsOf(player)).some(({ group, role }) => {
    const task = role.member && findTask(group.value.tasks, puzzle);
    return task && quizOf(puzzleOfTask(task));
  });
}
