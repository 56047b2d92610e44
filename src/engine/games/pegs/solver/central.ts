/**
 * A precomputed table of every winnable position of the central game.
 *
 * A position is a 33-bit number. Of its eight rotations and reflections, only the smallest is
 * stored. Only positions of 17 pegs or more are stored, because a smaller one can be won exactly if
 * its complement can (George Bell, arXiv 0903.3696).
 * @module
 */
import type { Lookup } from '../../../core/analysis';
import { countPieces, isSamePosition, type Move, type Position } from '../../../core/rules';
import { withVacancy } from '../board/board';
import { ENGLISH, ENGLISH_CENTRE } from '../board/named';
import type { PegPuzzle } from '../puzzle';
import { lowestBit } from './bitboard';
import { afterJump } from './search-problem';

const HOLES = ENGLISH.holes.length;
const START = withVacancy(ENGLISH, ENGLISH_CENTRE);
const THIRD = 2 ** 11;

/** The number of a position with a peg on every hole. */
export const FULL_BOARD = 2 ** HOLES - 1;

/** The fewest pegs of a stored position. */
export const MIN_STORED_PEGS = 17;

/** For each symmetry, the image of every value of each 11-bit third of a position. */
const IMAGES = new Float64Array(ENGLISH.symmetries.length * 3 * THIRD);
for (let entry = 0; entry < IMAGES.length; entry++) {
  if (entry % THIRD === 0) continue;
  const block = entry >> 11;
  const lowest = entry & -entry;
  const index = 11 * (block % 3) + lowestBit(entry);
  IMAGES[entry] = IMAGES[entry ^ lowest] + 2 ** ENGLISH.symmetries[Math.floor(block / 3)][index];
}

/** A position as a number, with hole 1 as its lowest bit. */
export function numberOf(position: Position): number {
  return position.reduceRight((number, peg) => number * 2 + peg, 0);
}

/** The least number among a position's rotations and reflections. */
export function canonical(number: number): number {
  const low = number & (THIRD - 1);
  const middle = THIRD + ((number >>> 11) & (THIRD - 1));
  const high = 2 * THIRD + Math.floor(number / THIRD ** 2);
  let least = number;
  for (let at = 0; at < IMAGES.length; at += 3 * THIRD) {
    least = Math.min(least, IMAGES[at + low] + IMAGES[at + middle] + IMAGES[at + high]);
  }
  return least;
}

/** The first index of a sorted list whose value is not less than `number`, by binary search. */
export function sortedIndex(sorted: Float64Array, number: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether a sorted list holds `number`. */
export function includesSorted(sorted: Float64Array, number: number): boolean {
  return sorted[sortedIndex(sorted, number)] === number;
}

/** Whether the position with this canonical number, and this many pegs, can end in the centre. */
export function isWinnable(table: Float64Array, number: number, pegs: number): boolean {
  return includesSorted(table, pegs >= MIN_STORED_PEGS ? number : canonical(FULL_BOARD - number));
}

/** Writes sorted numbers by delta encoding, with each difference as an LEB128 varint. */
export function packTable(sorted: Float64Array): Uint8Array {
  const bytes: number[] = [];
  sorted.forEach((number, index) => {
    let gap = number - (sorted[index - 1] ?? 0);
    for (; gap >= 128; gap = Math.floor(gap / 128)) bytes.push(128 + (gap % 128));
    bytes.push(gap);
  });
  return Uint8Array.from(bytes);
}

/** Reads what {@link packTable} wrote. */
export function unpackTable(bytes: Uint8Array): Float64Array {
  const sorted = new Float64Array(bytes.reduce((count, byte) => count + +(byte < 128), 0));
  for (let at = 0, count = 0, number = 0, scale = 1; at < bytes.length; at++) {
    number += (bytes[at] & 127) * scale;
    scale *= 128;
    if (bytes[at] >= 128) continue;
    sorted[count++] = number;
    scale = 1;
  }
  return sorted;
}

/** Whether the table applies to a puzzle. Any win of the central game can end in the centre. */
export function isCentral({ board, start, goal }: PegPuzzle): boolean {
  return (
    board.id === ENGLISH.id &&
    isSamePosition(start, START) &&
    goal.holes.every((hole) => hole === ENGLISH_CENTRE)
  );
}

/** Jumps to the centre come first, so that a win ends there. */
const JUMPS = ENGLISH.jumps.toSorted(
  (a, b) => +(b.to === ENGLISH_CENTRE) - +(a.to === ENGLISH_CENTRE),
);

/** Looks up positions of the central game. For a puzzle with any other start, it gives `undefined`. */
export function centralLookup(packed: Uint8Array): Lookup {
  const table = unpackTable(packed);

  function canWin(position: Position, mustEndInCentre: boolean): boolean {
    const pegs = countPieces(position);
    if (pegs === 1) return !mustEndInCentre || position[ENGLISH_CENTRE - 1] === 1;
    return isWinnable(table, canonical(numberOf(position)), pegs);
  }

  function winningLine(position: Position): Move[] {
    for (const jump of JUMPS) {
      const next = afterJump(position, jump);
      if (next && canWin(next, true))
        return [{ from: jump.from, to: jump.to }, ...winningLine(next)];
    }
    return [];
  }

  return (puzzle, position) => {
    if (!isCentral(puzzle as PegPuzzle)) return undefined;
    const hasFinish = puzzle.rules.goalCells.length > 0;
    if (!canWin(position, hasFinish)) return { verdict: 'lost', line: [], settled: hasFinish };
    return {
      verdict: 'winnable',
      settled: true,
      // Most callers want only the verdict, so the line is found on demand.
      get line(): Move[] {
        return winningLine(position);
      },
    };
  };
}
