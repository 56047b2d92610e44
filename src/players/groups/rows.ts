/**
 * Saves, merges and deletes the records that hold members' results.
 *
 * @module
 */
import { DAY_MS } from '../../engine/core/dates';
import { isBetter, mergeResults } from '../../engine/core/score';
import { MAX_TASKS, openAssignments } from './assignments';
import { type Group, randomKey } from './group';
import {
  MOVES,
  OWN_TASKS,
  REVISION,
  type Row,
  rowKey,
  ROWS,
  STUCK,
  WRONG_SUMS,
  type WrongSum,
} from './work-schemas';

/** A table shows one week, so older daily puzzles are dropped. */
const DAILY_KEPT_MS = 9 * DAY_MS;
/** The most wrong sums that are kept of one pupil in one assignment. The oldest go first. */
const MAX_WRONG_SUMS = 500;

/** The names of all records of one member's results begin with one of these, and then the member's id. */
const PREFIXES = [ROWS, MOVES, WRONG_SUMS, OWN_TASKS, STUCK].map(({ prefix }) => prefix);

/**
 * Records that some result has changed, so that open pages fetch their table again. Members write
 * this without a common lock, which is safe because any new value will do.
 */
export function markChanged(group: Group): void {
  group.records.setText(REVISION, JSON.stringify(randomKey()));
  group.renew();
}

/** Whether the daily puzzle of a date is in the table of friends, or soon will be. */
export function isRecent(date: string, now: number): boolean {
  return Math.abs(now - Date.parse(date)) < DAILY_KEPT_MS;
}

/**
 * The ids to drop from one member's results in a group of friends: old dailies, and the removed
 * challenges except the last ones in the row.
 */
function outdatedIds(group: Group, row: Row, now: number): string[] {
  const challenges = new Set(openAssignments(group)[0]?.taskIds?.split(' '));
  const ids = Object.keys(row);
  return [
    ...ids.filter((id) => id.includes(':') && !isRecent(id.split(':')[1], now)),
    ...ids.filter((id) => !id.includes(':') && !challenges.has(id)).slice(0, -MAX_TASKS),
  ];
}

/** Saves the row with this key. */
export function saveRow(group: Group, key: string, row: Row, now: number): void {
  const kept = { ...row };
  for (const id of group.value.kind === 'friends' ? outdatedIds(group, row, now) : []) {
    delete kept[id];
    group.records.setText(`${MOVES.prefix}${key}:${id}`, undefined);
  }
  group.records.set(ROWS.prefix + key, kept);
  markChanged(group);
}

/** Adds wrong sums to those of the row with this key. */
export async function addWrongSums(group: Group, key: string, sums: WrongSum[]): Promise<void> {
  if (!sums.length) return;
  const old = (await group.records.get(WRONG_SUMS, key)) ?? [];
  group.records.set(WRONG_SUMS.prefix + key, [...old, ...sums].slice(-MAX_WRONG_SUMS));
  markChanged(group);
}

/** Gives one member the attempts of another, wherever those are better, and their wrong sums. */
export async function mergeRows(
  group: Group,
  intoId: string,
  fromId: string,
  now: number,
): Promise<void> {
  const { records } = group;
  // What follows the member's id in a key is `:ASSIGNMENT`, or nothing.
  const intoKey = (fromKey: string): string => intoId + fromKey.slice(fromId.length);
  for (const [fromKey, others] of await records.all(ROWS, fromId)) {
    const key = intoKey(fromKey);
    const row = await group.row(key);
    for (const [id, attempt] of Object.entries(others)) {
      const own = row[id]?.bestWin;
      const other = attempt?.bestWin;
      const isTaken = !row[id] || (other && (!own || isBetter(other, own)));
      const kept = isTaken ? attempt : row[id];
      // The worse win may hold a star that was earned under a higher par.
      row[id] = kept && own && other ? { ...kept, bestWin: mergeResults(own, other) } : kept;
      if (!isTaken) continue;
      const moves = await records.text(`${MOVES.prefix}${fromKey}:${id}`);
      records.setText(`${MOVES.prefix}${key}:${id}`, moves);
    }
    saveRow(group, key, row, now);
  }
  for (const [fromKey, sums] of await records.all(WRONG_SUMS, fromId))
    await addWrongSums(group, intoKey(fromKey), sums);
}

/** Deletes all of a member's results. */
export async function deleteResults({ records }: Group, memberId: string): Promise<void> {
  for (const prefix of PREFIXES) {
    const found = await records.texts(prefix + memberId);
    for (const name of found.keys()) records.setText(name, undefined);
  }
}

/** Deletes these members' results in one assignment. */
export async function deleteAssignmentResults(
  group: Group,
  members: readonly { id: string }[],
  assignmentId: number,
): Promise<void> {
  for (const { id } of members) {
    const key = rowKey(id, assignmentId);
    const names = [
      ...Object.keys(await group.row(key)).map((task) => `${MOVES.prefix}${key}:${task}`),
      ...[ROWS, WRONG_SUMS, OWN_TASKS].map(({ prefix }) => prefix + key),
    ];
    for (const name of names) group.records.setText(name, undefined);
  }
}
