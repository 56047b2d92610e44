/**
 * Sketches symmetric patterns of pegs. Daily puzzles come from here, so a seed must keep its pattern.
 * @module
 */
import { pick, type Random } from '../../../core/random';
import { OFFSETS, withPegs, withVacancy, type Board } from '../board/board';
import { pegPuzzle, type PegPuzzle } from '../puzzle';

/**
 * A pattern's symmetry: a left-right mirror, that and a top-bottom mirror, a rotation by 120°, or
 * every rotation and reflection of the board.
 */
export type Symmetry = 'mirror' | 'twoMirrors' | 'thirdTurn' | 'full';

/** For each hole, its neighbouring holes. */
export function neighboursOf({ holes, lattice, holeAt }: Board): number[][] {
  return holes.map(({ column, row }) =>
    OFFSETS[lattice].map(([right, down]) => holeAt(column + right, row + down)).filter(Boolean),
  );
}

/** For each hole, the holes that must match it, itself included. */
export function orbitsOf({ holes, points, symmetries }: Board, symmetry: Symmetry): number[][] {
  const kept = symmetries.filter((image) => {
    const heights = image.map((to, from) => points[to].y + points[from].y);
    const keepsRows = image.every((to, from) => points[to].y === points[from].y);
    const swapsRows = Math.max(...heights) - Math.min(...heights) < 0.01;
    if (symmetry === 'mirror') return keepsRows;
    if (symmetry === 'thirdTurn') return image.every((to, from) => image[image[to]] === from);
    return symmetry === 'full' || keepsRows || swapsRows;
  });
  return holes.map((_, index) =>
    [...new Set([index, ...kept.map((image) => image[index])])].map((at) => at + 1),
  );
}

/** A pattern of at least `size` holes, in order. Each part touches another, if only at a corner. */
function sketch(board: Board, orbits: number[][], size: number, random: Random): number[] {
  const { points } = board;
  const chosen = new Set<number>();
  let open = points.map((_, index) => index + 1);
  while (chosen.size < size && open.length) {
    for (const hole of orbits[pick(random, open) - 1]) chosen.add(hole);
    open = [...chosen].flatMap((hole) => touching(board, hole)).filter((hole) => !chosen.has(hole));
  }
  return [...chosen].sort((a, b) => a - b);
}

/** The holes around one. Those that share a side with it are listed twice, to be drawn more often. */
function touching({ holes, lattice, holeAt }: Board, hole: number): number[] {
  const { column, row } = holes[hole - 1];
  const offsets =
    lattice === 'triangular' ? OFFSETS.triangular : [...OFFSETS.square, ...OFFSETS.diagonal];
  return offsets.map(([right, down]) => holeAt(column + right, row + down)).filter(Boolean);
}

/**
 * The position class of pegs on these holes, which no jump changes. The diagonals are coloured 1, 2
 * and 3. A jump touches each colour once, and 1 ^ 2 ^ 3 is 0. Diagonal jumps keep no such colouring.
 */
function colouringOf({ holes, lattice }: Board, pegs: readonly number[]): number {
  if (lattice === 'diagonal') return 0;
  return pegs.reduce((sum, peg) => {
    const { column, row } = holes[peg - 1];
    const rising = ((column + row) % 3) + 1;
    const falling = ((column + 2 * row) % 3) + 1;
    return sum ^ (lattice === 'square' ? rising | (falling << 2) : rising);
  }, 0);
}

/** Whether the pegs are near the middle of the board, and span about as much across as down. */
export function isWellPlaced({ points }: Board, pegs: readonly number[]): boolean {
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const all = points.map((point) => point[axis]);
    const own = pegs.map((peg) => points[peg - 1][axis]);
    const least = Math.min(...own);
    const most = Math.max(...own);
    const offset = Math.abs(least + most - Math.min(...all) - Math.max(...all)) / 2;
    return { offset, size: most - least + 1 };
  });
  return Math.max(across.offset, down.offset) <= 1.01 && Math.abs(across.size - down.size) <= 2.3;
}

/** What a sketched puzzle is to be like. */
export interface Design {
  /** One peg anywhere, one peg on a hole, or a figure left on a board that starts full. */
  goal: 'any' | 'hole' | 'figure';
  /** The least size of the pattern, which is the start or the figure. */
  pegs: number;
  /** One of these is taken at random. */
  symmetries: readonly Symmetry[];
}

/** Tries for a symmetric puzzle that the colouring does not rule out. It may still be lost. */
export function sketchPuzzle(board: Board, design: Design, random: Random): PegPuzzle | undefined {
  const orbits = orbitsOf(board, pick(random, design.symmetries));
  const pegs = sketch(board, orbits, design.pegs, random);
  if (!isWellPlaced(board, pegs)) return undefined;
  const holes = board.holes.map((_, index) => index + 1);
  const { goal } = design;
  const colouring = colouringOf(board, pegs) ^ (goal === 'figure' ? colouringOf(board, holes) : 0);
  // A hole that the puzzle names must not spoil its symmetry.
  const fits = holes.filter(
    (hole) =>
      colouringOf(board, [hole]) === colouring && (goal === 'any' || orbits[hole - 1].length === 1),
  );
  if (!fits.length) return undefined;
  const hole = pick(random, fits);
  if (goal === 'figure') return pegPuzzle(board, withVacancy(board, hole), pegs);
  return pegPuzzle(board, withPegs(board, pegs), goal === 'hole' ? [hole] : undefined);
}
