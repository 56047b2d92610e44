/**
 * A board as bit tables. A position is two 24-bit halves, each read in two 12-bit chunks.
 * @module
 */
import type { Position } from '../../game';
import type { Board } from '../board';

/** The values that a 12-bit chunk can take. */
export const CHUNK = 4096;

/** The low and the high half of a set of holes. */
export type Halves = readonly [low: number, high: number];

/** What the search looks up. Lists by jump follow the order of the board's jumps. */
export interface BitTables {
  /** For each value of each chunk, four words: a bit for each jump that the chunk allows. */
  allowed: Int32Array;
  /** For each jump, the halves of the three holes that it changes. */
  flips: Int32Array;
  /** For each jump, the halves of the neighbours of its start, middle and end. */
  neighbours: Int32Array;
  /** For each jump, how it changes the pegs' sum of squared distances from the centre. */
  drift: Int32Array;
}

/** The halves of a list of holes. */
export function halvesOf(holes: readonly number[]): Halves {
  let [low, high] = [0, 0];
  for (const hole of holes) {
    if (hole <= 24) low |= 1 << (hole - 1);
    else high |= 1 << (hole - 25);
  }
  return [low, high];
}

/** For each value of each of the four chunks, the sum of `weights` over its pegs. */
export function chunkSums(weights: Position): Int32Array {
  const sums = new Int32Array(4 * CHUNK);
  for (let entry = 0; entry < sums.length; entry++) {
    if (entry % CHUNK === 0) continue;
    const lowest = entry & -entry;
    const index = 12 * (entry >> 12) + 31 - Math.clz32(lowest);
    sums[entry] = sums[entry ^ lowest] + (weights[index] ?? 0);
  }
  return sums;
}

function allowedJumps(board: Board): Int32Array {
  const allowed = new Int32Array(4 * CHUNK * 4);
  board.jumps.forEach(({ from, over, to }, jump) => {
    const [touched, pegs] = [halvesOf([from, over, to]), halvesOf([from, over])];
    for (let chunk = 0; chunk < 4; chunk++) {
      const mask = (touched[chunk >> 1] >> (12 * (chunk & 1))) & 0xfff;
      const wanted = (pegs[chunk >> 1] >> (12 * (chunk & 1))) & 0xfff;
      for (let value = 0; value < CHUNK; value++) {
        if ((value & mask) === wanted) {
          allowed[(chunk * CHUNK + value) * 4 + (jump >> 5)] |= 1 << (jump & 31);
        }
      }
    }
  });
  return allowed;
}

function build(board: Board): BitTables {
  const { jumps, points } = board;
  if (points.length > 48 || jumps.length > 128) throw new Error(`${board.name} is too large`);
  const middle = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const [x, y] = [middle('x'), middle('y')];
  const distance = points.map((point) => Math.round((point.x - x) ** 2 + (point.y - y) ** 2));
  const around = points.map((point) =>
    halvesOf(
      points.flatMap((other, index) =>
        Math.abs(Math.hypot(other.x - point.x, other.y - point.y) - 1) < 0.01 ? index + 1 : [],
      ),
    ),
  );
  return {
    allowed: allowedJumps(board),
    flips: Int32Array.from(jumps.flatMap(({ from, over, to }) => halvesOf([from, over, to]))),
    neighbours: Int32Array.from(
      jumps.flatMap(({ from, over, to }) => [from, over, to].flatMap((hole) => around[hole - 1])),
    ),
    drift: Int32Array.from(
      jumps,
      ({ from, over, to }) => distance[to - 1] - distance[from - 1] - distance[over - 1],
    ),
  };
}

/** Remembers what `make` gives for each board. */
export function perBoard<T>(make: (board: Board) => T): (board: Board) => T {
  const made = new Map<Board, T>();
  return (board) => {
    if (!made.has(board)) made.set(board, make(board));
    return made.get(board) as T;
  };
}

/** The tables of a board, built on first use. */
export const bitTables: (board: Board) => BitTables = perBoard(build);
