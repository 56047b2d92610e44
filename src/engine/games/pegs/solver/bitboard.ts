/**
 * Bitboards and their lookup tables. A position is two 32-bit words, or four on a board of over 64
 * holes. Functions take it as an array, `store`, and the offset of its first word, `at`.
 * @module
 */
import type { Point } from '../../../core/rules';
import type { Board } from '../board/board';

/** Lookup tables for one board. Holes and jumps are indexes from 0 into the board's lists. */
export interface BoardTables {
  holes: number;
  jumps: number;
  /** The number of 32-bit words in a position. */
  words: number;
  /** The number of 32-bit words in a bit set of jumps. */
  jumpWords: number;
  allJumps: readonly number[];
  from: Uint8Array;
  over: Uint8Array;
  to: Uint8Array;
  /** Four words for each jump: the XOR mask that plays it. */
  flips: Int32Array;
  /** Indexed by {@link rowOf}: the bit set of jumps that this byte of a position allows. */
  allowed: Int32Array;
  /** Each hole's number of neighbours along the lines of jumps. */
  degrees: number[];
  /** Indexed by {@link rowOf}: how many of this byte's pegs are next to each hole, 4 bits each. */
  neighbourCounts: Int32Array;
}

/** Memoises `compute` for at most 12 boards, so that memory stays bounded. */
export function memoisePerBoard<T>(compute: (board: Board) => T): (board: Board) => T {
  const cache = new Map<Board, T>();
  return (board) => {
    if (!cache.has(board)) {
      if (cache.size >= 12) cache.clear();
      cache.set(board, compute(board));
    }
    return cache.get(board) as T;
  };
}

/** Large boards are tuned differently: pegs are easily stranded, and backward search does worse. */
export function isLarge({ holes }: BoardTables): boolean {
  return holes > 48;
}

/** The four-word bitboard with a peg on each of these holes. */
export function bitboardOf(holes: readonly number[]): Int32Array {
  const words = new Int32Array(4);
  for (const hole of holes) words[hole >> 5] |= 1 << hole;
  return words;
}

/** The index of the lowest bit that is set. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

function allowedJumps(board: Board, jumpWords: number): Int32Array {
  const bytes = Math.ceil(board.holes.length / 8);
  const allowed = new Int32Array(bytes * 256 * jumpWords).fill(-1);
  const forbid = (jump: number, hole: number, peg: number): void => {
    for (let value = 0; value < 256; value++) {
      if (((value >> (hole & 7)) & 1) !== peg) continue;
      allowed[((hole >> 3) * 256 + value) * jumpWords + (jump >> 5)] &= ~(1 << jump);
    }
  };
  board.jumps.forEach(({ from, over, to }, jump) => {
    forbid(jump, from - 1, 0);
    forbid(jump, over - 1, 0);
    forbid(jump, to - 1, 1);
  });
  for (let padding = board.jumps.length; padding < 32 * jumpWords; padding++) {
    forbid(padding, 0, 0);
    forbid(padding, 0, 1);
  }
  return allowed;
}

function neighbourCountsOf(neighbours: Set<number>[]): Int32Array {
  const bytes = Math.ceil(neighbours.length / 8);
  const neighbourCounts = new Int32Array(bytes * 256 * bytes);
  neighbours.forEach((others, hole) => {
    for (let value = 0; value < 256; value++) {
      if (!((value >> (hole & 7)) & 1)) continue;
      const row = ((hole >> 3) * 256 + value) * bytes;
      for (const other of others) neighbourCounts[row + (other >> 3)] += 1 << (4 * (other & 7));
    }
  });
  return neighbourCounts;
}

function build(board: Board): BoardTables {
  const { holes, jumps } = board;
  const jumpWords = Math.ceil(jumps.length / 32);
  const neighbours = holes.map(() => new Set<number>());
  const flips = new Int32Array(4 * jumps.length);
  jumps.forEach(({ from, over, to }, jump) => {
    neighbours[from - 1].add(over - 1);
    neighbours[over - 1].add(from - 1);
    flips.set(bitboardOf([from - 1, over - 1, to - 1]), 4 * jump);
  });
  return {
    holes: holes.length,
    jumps: jumps.length,
    words: holes.length > 64 ? 4 : 2,
    jumpWords,
    allJumps: [...jumps.keys()],
    from: Uint8Array.from(jumps, ({ from }) => from - 1),
    over: Uint8Array.from(jumps, ({ over }) => over - 1),
    to: Uint8Array.from(jumps, ({ to }) => to - 1),
    flips,
    allowed: allowedJumps(board, jumpWords),
    degrees: neighbours.map((set) => set.size),
    neighbourCounts: neighbourCountsOf(neighbours),
  };
}

/** The tables of a board, built on first use. */
export const tablesOf: (board: Board) => BoardTables = memoisePerBoard(build);

/** Whether a hole holds a peg, in the position at `at`. */
export function hasPeg(store: Int32Array, at: number, hole: number): boolean {
  return ((store[at + (hole >> 5)] >> hole) & 1) === 1;
}

/** Whether a jump can be played, in the position at `at`. */
export function isLegal(
  { from, over, to }: BoardTables,
  store: Int32Array,
  at: number,
  jump: number,
): boolean {
  return (
    hasPeg(store, at, over[jump]) && !hasPeg(store, at, to[jump]) && hasPeg(store, at, from[jump])
  );
}

/** The lookup-table row for one byte of a position: 256 × the byte's index + its value. */
export function rowOf(store: Int32Array, at: number, byte: number): number {
  return (byte << 8) + ((store[at + (byte >> 2)] >> ((byte & 3) << 3)) & 255);
}

const rows = new Int32Array(16);

/** Writes the legal jumps of the position at `at` into `found`, and returns how many there are. */
export function listJumps(
  tables: BoardTables,
  store: Int32Array,
  at: number,
  found: Int32Array,
): number {
  const { allowed, jumpWords } = tables;
  const bytes = (tables.holes + 7) >> 3;
  for (let byte = 0; byte < bytes; byte++) rows[byte] = rowOf(store, at, byte) * jumpWords;
  let count = 0;
  for (let word = 0; word < jumpWords; word++) {
    let legal = -1;
    for (let byte = 0; byte < bytes; byte++) legal &= allowed[rows[byte] + word];
    for (; legal; legal &= legal - 1) found[count++] = (word << 5) + lowestBit(legal);
  }
  return count;
}

/** Each hole's squared distance from the centroid of some points. */
export function distancesFrom({ points }: Board, around: readonly Point[]): number[] {
  const x = around.reduce((sum, point) => sum + point.x, 0) / around.length;
  const y = around.reduce((sum, point) => sum + point.y, 0) / around.length;
  return points.map((point) => (point.x - x) ** 2 + (point.y - y) ** 2);
}
