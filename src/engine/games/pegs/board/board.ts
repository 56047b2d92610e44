/**
 * A peg board: a value made from its shape and lattice, with its jumps and symmetries.
 * @module
 */
import type { Move, Point, Position } from '../../../core/rules';

/** The lattices: jumps in 4, 8 or 6 directions. */
export const LATTICES = ['square', 'diagonal', 'triangular'] as const;

/** One of {@link LATTICES}. */
export type Lattice = (typeof LATTICES)[number];

/** A place on the lattice, from 0. */
export interface Hole {
  column: number;
  row: number;
}

/** A move with the hole that it passes over. */
export interface Jump extends Move {
  over: number;
}

/** A board with its geometry. Lists by hole are indexed from 0, like a position. */
export interface Board {
  /** Its shape and lattice as parameters, so equal boards have equal ids. */
  id: string;
  /** Rows separated by `-`, with `o` for a hole and `.` for none, and no margin. */
  shape: string;
  lattice: Lattice;
  holes: readonly Hole[];
  /** On a triangular lattice each row is drawn half a hole further left than the one above. */
  points: readonly Point[];
  /** In the order of their starts. */
  jumps: readonly Jump[];
  /** The same jumps, by their start. */
  jumpsFrom: readonly (readonly Jump[])[];
  /** For each rotation or reflection that fits the board, the index that each hole goes to. */
  readonly symmetries: readonly (readonly number[])[];
  /** The number of the hole at a place, or 0. */
  holeAt(column: number, row: number): number;
}

/** The distance from a hole to a neighbour. */
export type Offset = readonly [columns: number, rows: number];

const SQUARE: Offset[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

/** The offsets of a hole's neighbours. Seeded puzzles depend on their order. */
export const OFFSETS: Record<Lattice, readonly Offset[]> = {
  square: SQUARE,
  triangular: [[-1, -1], ...SQUARE, [1, 1]],
  diagonal: [[-1, -1], [1, -1], ...SQUARE, [-1, 1], [1, 1]],
};

/** Each rotation or reflection of a lattice, as the offsets that its two axes are mapped to. */
function transformsOf(lattice: Lattice): (readonly [across: Offset, down: Offset])[] {
  const offsets = OFFSETS[lattice];
  return offsets
    .flatMap((across) => offsets.map((down) => [across, down] as const))
    .filter(([[a, b], [c, d]]) => {
      const images = new Set(offsets.map(([x, y]) => `${x * a + y * c},${x * b + y * d}`));
      return offsets.every((offset) => images.has(offset.join()));
    });
}

/** The holes under each rotation and reflection of the lattice, moved back into the corner. */
export function imagesOf(holes: readonly Hole[], lattice: Lattice): Hole[][] {
  return transformsOf(lattice).map(([across, down]) =>
    withoutMargin(
      holes.map(({ column, row }) => ({
        column: column * across[0] + row * down[0],
        row: column * across[1] + row * down[1],
      })),
    ),
  );
}

function withoutMargin(holes: readonly Hole[]): Hole[] {
  const left = Math.min(...holes.map(({ column }) => column));
  const top = Math.min(...holes.map(({ row }) => row));
  return holes.map(({ column, row }) => ({ column: column - left, row: row - top }));
}

/** The holes of a shape whose rows are separated by `-`, row by row. */
export function holesOf(shape: string): Hole[] {
  return shape
    .split('-')
    .flatMap((text, row) =>
      [...text].flatMap((mark, column) => (mark === 'o' ? { column, row } : [])),
    );
}

/** The shape of these holes, without a margin. A row with no hole is one dot. */
export function shapeOf(holes: readonly Hole[]): string {
  const rows: string[][] = [];
  for (const { column, row } of withoutMargin(holes)) (rows[row] ??= [])[column] = 'o';
  const write = (marks: string[] = ['.']): string => Array.from(marks, (m) => m ?? '.').join('');
  return Array.from(rows, write).join('-');
}

function build(shape: string, lattice: Lattice): Board {
  const holes = withoutMargin(holesOf(shape));
  const numbers: number[][] = [];
  holes.forEach(({ column, row }, index) => ((numbers[row] ??= [])[column] = index + 1));
  const holeAt = (column: number, row: number): number => numbers[row]?.[column] ?? 0;
  const jumpsFrom = holes.map(({ column, row }, index) =>
    OFFSETS[lattice]
      .map(([right, down]) => ({
        from: index + 1,
        over: holeAt(column + right, row + down),
        to: holeAt(column + 2 * right, row + 2 * down),
      }))
      .filter((jump) => jump.over && jump.to),
  );
  let symmetries: number[][] | undefined;
  return {
    id: `shape=${shapeOf(holes)}&lattice=${lattice}`,
    shape: shapeOf(holes),
    lattice,
    holes,
    holeAt,
    jumpsFrom,
    jumps: jumpsFrom.flat(),
    points: holes.map(({ column, row }) =>
      lattice === 'triangular'
        ? { x: column - row / 2, y: row * Math.sqrt(0.75) }
        : { x: column, y: row },
    ),
    // Play needs none, so they are found when first asked for.
    get symmetries() {
      return (symmetries ??= imagesOf(holes, lattice)
        .map((image) => image.map(({ column, row }) => holeAt(column, row) - 1))
        .filter((image) => !image.includes(-1)));
    },
  };
}

const MAX_BOARDS = 200;
const built = new Map<string, Board>();

/** The board of a valid shape. Boards are cached, so that callers can key their own caches by them. */
export function boardOf(shape: string, lattice: Lattice): Board {
  const key = `${lattice} ${shape}`;
  let board = built.get(key);
  if (!board) {
    if (built.size >= MAX_BOARDS) built.clear();
    built.set(key, (board = build(shape, lattice)));
  }
  return board;
}

/** The position with pegs on exactly these holes. */
export function withPegs(board: Board, pegs: readonly number[]): Position {
  const position = board.holes.map(() => 0);
  for (const hole of pegs) position[hole - 1] = 1;
  return position;
}

/** The full board but for one hole. */
export function withVacancy(board: Board, empty: number): Position {
  return board.holes.map((_, index) => (index + 1 === empty ? 0 : 1));
}

/** A hole's name in books: its column's letter, then its row from the top. */
export function coordinateOf(board: Board, hole: number): string {
  const { column, row } = board.holes[hole - 1];
  return String.fromCharCode('a'.charCodeAt(0) + column) + (row + 1);
}

/** Every hole with its distance from the board's middle, nearest first. Neighbouring holes are 1 apart. */
export function holesFromMiddle({ points }: Board): { hole: number; distance: number }[] {
  const middle = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const x = middle('x');
  const y = middle('y');
  // Rounded, so that holes which are equally far keep the order of their numbers.
  return points
    .map((point, at) => ({
      hole: at + 1,
      distance: Math.round(100 * Math.hypot(point.x - x, point.y - y)) / 100,
    }))
    .sort((a, b) => a.distance - b.distance);
}
