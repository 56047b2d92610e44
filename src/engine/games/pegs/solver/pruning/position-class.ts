/**
 * Position classes. A jump flips three holes, so two positions can be linked only if they differ
 * by a sum of such triples, modulo 2.
 * @module
 */
import type { Board } from '../../board/board';
import { memoisePerBoard, tablesOf, type BoardTables } from '../bitboard';

/** The class of a peg on each hole. That of a position is the exclusive or over its pegs. */
export type Classes = readonly bigint[];

/** The classes that these jumps keep. Each bit of them marks holes that every jump touches evenly. */
export function classesUnder(tables: BoardTables, jumps: Iterable<number>): Classes {
  const classes = Array.from({ length: tables.holes }, (_, hole) => 1n << BigInt(hole));
  for (const jump of jumps) {
    const sum = classes[tables.from[jump]] ^ classes[tables.over[jump]] ^ classes[tables.to[jump]];
    if (!sum) continue;
    // The sum must count as nothing, so one of its bits is written in terms of the others.
    const bit = sum & -sum;
    for (let hole = 0; hole < classes.length; hole++) if (classes[hole] & bit) classes[hole] ^= sum;
  }
  return classes;
}

/** The classes that every jump of a board keeps. */
export const classesOf: (board: Board) => Classes = memoisePerBoard((board) =>
  classesUnder(tablesOf(board), board.jumps.keys()),
);

/** The class of pegs on these holes, which are indexes from 0. */
export function classOf(classes: Classes, holes: readonly number[]): bigint {
  return holes.reduce((sum, hole) => sum ^ classes[hole], 0n);
}
