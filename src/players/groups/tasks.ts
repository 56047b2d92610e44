/**
 * The puzzles that are set in a group.
 *
 * @module
 */
import { puzzleWithKey } from '../../engine/address';
import { addressOf, type Puzzle } from '../../engine/core/puzzle';
import { ok, refuse, type Result } from '../../engine/core/result';
import { GAME_RECORDS } from '../format/kinds/games';
import { Transaction } from '../transaction';
import { yielding } from '../yielding';
import { Group, MAX_TASKS, taskId } from './group';
import { noteEarlierPlay } from './progress';

/** The puzzles of a group's tasks, in order, by the task's id. */
export function puzzlesOf({ value }: Group): Map<string, Puzzle> {
  return new Map(value.tasks.map(({ id, address }) => [id, puzzleWithKey(address)]));
}

/** Adds tasks at the end, or says why not. A puzzle that is set already keeps its place. */
export async function setTasks(
  transaction: Transaction,
  group: Group,
  added: readonly Puzzle[],
): Promise<Result<undefined>> {
  const addresses = new Map(group.value.tasks.map(({ id, address }) => [id, address]));
  const puzzles = new Map<string, Puzzle>();
  for (const puzzle of added) {
    const id = taskId(puzzle.key);
    if (!addresses.has(id)) puzzles.set(id, puzzle);
    addresses.set(id, addressOf(puzzle));
  }
  if (addresses.size > MAX_TASKS) return refuse({ kind: 'groups.tooManyTasks', most: MAX_TASKS });
  group.update({ tasks: [...addresses].map(([id, address]) => ({ id, address })) });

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
