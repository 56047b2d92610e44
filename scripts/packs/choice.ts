/**
 * A puzzle that was chosen for a pack, and how two of them are told apart.
 * @module
 */
import type { Move } from '../../src/engine/core/game';
import type { Puzzle } from '../../src/engine/core/puzzle';
import { imagesOf } from '../../src/engine/games/pegs/board/board';
import { boardNamed } from '../../src/engine/games/pegs/board/named';
import type { Picture } from '../../src/engine/packs/schema';

/** A puzzle for a pack. */
export interface Choice {
  puzzle: Puzzle;
  picture?: Picture;
  sign?: string;
  /** A win that is known already. */
  line?: readonly Move[];
  /** The line is known to be the shortest. */
  proved?: boolean;
}

const GRID = { holes: boardNamed('square6').holes.filter((h) => h.row < 3 && h.column < 3) };

/** The same for all turns and mirror images of a puzzle, and wherever its pegs stand on any board. */
export function likenessOf(puzzle: Puzzle): string {
  const isPegs = puzzle.game === 'pegs';
  const [holes, lattice] = isPegs
    ? [puzzle.board.holes, puzzle.board.lattice]
    : [GRID.holes, 'square' as const];
  const marks = puzzle.start.map((value, at) =>
    isPegs && puzzle.finish?.includes(at + 1) ? value + 2 : value,
  );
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
  return `${puzzle.game} ${lattice} ${images.sort()[0]}`;
}

/** The value at step `index` of `count` equal steps across a range. */
export function along(
  [first, last]: readonly [number, number],
  index: number,
  count: number,
): number {
  return first + ((last - first) * index) / (count - 1);
}
