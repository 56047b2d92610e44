/**
 * Position classes. A jump flips three holes, so one position can reach another only if they differ
 * by a sum of such triples, modulo 2.
 * @module
 */
import type { Board } from '../../board/board';
import { memoisePerBoard, tablesOf, type BoardTables } from '../bitboard';

/** The class of a single peg on each hole. A position's class is the XOR over its pegs. */
export type Classes = readonly bigint[];

/**
 * The classes that these jumps preserve, by Gaussian elimination over GF(2). Each bit stands for a
 * set of holes of which every jump touches an even number.
 */
export function classesUnder(tables: BoardTables, jumps: Iterable<number>): Classes {
  const classes = Array.from({ length: tables.holes }, (_, hole) => 1n << BigInt(hole));
  for (const jump of jumps) {
    const sum = classes[tables.from[jump]] ^ classes[tables.over[jump]] ^ classes[tables.to[jump]];
    if (!sum) continue;
    // A jump must not change the class, so eliminate one bit of its sum.
    const bit = sum & -sum;
    for (let hole = 0; hole < classes.length; hole++) if (classes[hole] & bit) classes[hole] ^= sum;
  }
  return classes;
}

/** The classes that every jump of a board preserves. */
export const classesOf: (board: Board) => Classes = memoisePerBoard((board) =>
  classesUnder(tablesOf(board), board.jumps.keys()),
);

/** The class of pegs on these holes, which are indexes from 0. */
export function classOf(classes: Classes, holes: readonly number[]): bigint {
  return holes.reduce((sum, hole) => sum ^ classes[hole], 0n);
}
