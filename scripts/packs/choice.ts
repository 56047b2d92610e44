/**
 * The type of a puzzle chosen for a pack, and a key that detects duplicates.
 * @module
 */
import type { Move } from '../../src/engine/core/rules';
import { markedCells, type Puzzle } from '../../src/engine/core/puzzle';
import { boardOf, imagesOf } from '../../src/engine/games/pegs/board/board';
import type { PegPuzzle } from '../../src/engine/games/pegs/puzzle';
import type { Picture } from '../../src/engine/library/packs/schema';

/** A puzzle for a pack. */
export interface Choice {
  puzzle: Puzzle;
  picture?: Picture;
  sign?: string;
  /** A known solution. */
  line?: readonly Move[];
}

/** The tiles' grid, as a board. */
const GRID = boardOf('ooo-ooo-ooo', 'square');

/** Whether it is a puzzle of peg solitaire, rather than of tiles. */
export function isPegPuzzle(puzzle: Puzzle): puzzle is PegPuzzle {
  return puzzle.game === 'pegs';
}

/**
 * A key that is equal for two puzzles that look alike. Unlike `canonicalForm`, it ignores the
 * board and where the pieces stand on it, so that the packs never show one pattern twice.
 */
export function patternKey(puzzle: Puzzle): string {
  const { holes, lattice } = isPegPuzzle(puzzle) ? puzzle.board : GRID;
  const marks = markedCells(puzzle);
  const values = marks.filter(Boolean);
  const images = imagesOf(
    holes.filter((_, at) => marks[at]),
    lattice,
  ).map((image) =>
    image
      .map(({ column, row }, at) => `${column},${row}:${values[at]}`)
      .sort()
      .join(' '),
  );
  return [puzzle.game, lattice, puzzle.rules.fills, images.sort()[0]].join(' ');
}

/** Interpolates linearly: value number `index` of `count` evenly spaced values in a range. */
export function interpolate(
  [first, last]: readonly [number, number],
  index: number,
  count: number,
): number {
  return first + ((last - first) * index) / (count - 1);
}
