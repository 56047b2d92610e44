/**
 * Counts winning jump sequences by a depth-first search that remembers each position's count.
 * @module
 */
import type { Budget } from '../../../core/analysis';
import { occupiedCells } from '../../../core/rules';
import type { WinCounter } from '../../../core/solver';
import { pegsAtGoal } from '../goal';
import type { PegPuzzle } from '../puzzle';
import { bitboardOf, hasPeg, listJumps, tablesOf } from './bitboard';
import { workCounter } from './work';

/** Ways to skip work on a board of up to 53 holes. A position is a number, with one bit for each hole. */
export interface Shortcuts {
  /** The one number that stands for all positions with the same count. */
  canonical(number: number): number;
  /** The count of a canonical position with this many pegs, if it needs no search. */
  known(number: number, pegs: number): bigint | undefined;
}

/** The most holes whose pegs a double can hold as bits. */
const MAX_NUMBER_HOLES = 53;

/** Counting one position takes as long as visiting this many in a search. It also takes 60 bytes. */
const WORK_PER_POSITION = 4;

/** A counter that gives up once `spent` says so, or once it remembers more than `limit` positions. */
export function searchingCounter(
  { board, goal }: PegPuzzle,
  spent: Budget,
  limit: number,
  shortcuts?: Shortcuts,
): WinCounter {
  const tables = tablesOf(board);
  const countWork = workCounter(spent);
  const counts = new Map<number | string, bigint>();
  const lastPegs = pegsAtGoal(goal);
  const words = new Int32Array(4);
  const jumpLists = board.holes.map(() => new Int32Array(tables.jumps));

  function flip(jump: number): void {
    for (let word = 0; word < tables.words; word++) words[word] ^= tables.flips[4 * jump + word];
  }

  function keyOf(): number | string {
    if (tables.holes > MAX_NUMBER_HOLES) return words.join();
    const number = (words[0] >>> 0) + words[1] * 2 ** 32;
    return shortcuts ? shortcuts.canonical(number) : number;
  }

  function count(pegs: number): bigint | undefined {
    if (pegs <= lastPegs) return goal.holes.every((hole) => hasPeg(words, 0, hole - 1)) ? 1n : 0n;
    const key = keyOf();
    const known = counts.get(key) ?? shortcuts?.known(key as number, pegs);
    if (known !== undefined) return known;
    if (counts.size > limit || countWork(WORK_PER_POSITION)) return undefined;
    const jumps = jumpLists[pegs - 1];
    let total = 0n;
    for (let left = listJumps(tables, words, 0, jumps); left--;) {
      flip(jumps[left]);
      const wins = count(pegs - 1);
      if (wins === undefined) return undefined;
      flip(jumps[left]);
      if (wins) total += wins;
    }
    counts.set(key, total);
    return total;
  }

  return (position) => {
    const pegs = occupiedCells(position).map((hole) => hole - 1);
    words.set(bitboardOf(pegs));
    return count(pegs.length);
  };
}
