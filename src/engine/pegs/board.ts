/**
 * A peg board's geometry, computed from its picture: jumps, symmetries and position classes.
 * @module
 */
import type { Move, Point, Position } from '../game';

/** A board as it is written down. */
export interface BoardData {
  id: string;
  name: string;
  /** Another name that addresses accept. */
  alias?: string;
  /** Rows apart by spaces: `o` is a hole and `.` an indent. At most 48 holes and 128 jumps. */
  picture: string;
  /** On a triangular lattice each row is drawn half a hole further left than the one above. */
  lattice?: 'triangular';
  /** The vacancies that the catalogue lists, all winnable; the board opens on the first. */
  starts: readonly number[];
  /** Weights for each hole, whose sum over the pegs no jump raises. They speed up proofs. */
  pagodas?: readonly string[];
}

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
export interface Board extends BoardData {
  holes: readonly Hole[];
  points: readonly Point[];
  jumps: readonly Jump[];
  /** For each turn or reflection that fits the board, the index that each hole goes to. */
  symmetries: readonly (readonly number[])[];
  /** The position class of a lone peg on each hole. */
  classes: readonly number[];
}

type Step = readonly [columns: number, rows: number];

const SQUARE: Step[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];
const TRIANGULAR: Step[] = [[-1, -1], ...SQUARE, [1, 1]];

/** The number of the hole at a place, or 0. */
export function holeAt(holes: readonly Hole[], column: number, row: number): number {
  return holes.findIndex((hole) => hole.column === column && hole.row === row) + 1;
}

function findJumps(holes: Hole[], steps: Step[]): Jump[] {
  return holes
    .flatMap(({ column, row }, index) =>
      steps.map(([right, down]) => ({
        from: index + 1,
        over: holeAt(holes, column + right, row + down),
        to: holeAt(holes, column + 2 * right, row + 2 * down),
      })),
    )
    .filter((jump) => jump.over && jump.to);
}

/** Tries each way of sending the two axes along steps of the lattice. */
function findSymmetries(holes: Hole[], steps: Step[], jumps: Jump[]): number[][] {
  const isJump = new Set(jumps.map(({ from, to }) => `${from}-${to}`));
  const images = steps.flatMap((across) =>
    steps.map((down) => {
      const columns = holes.map(({ column, row }) => column * across[0] + row * down[0]);
      const rows = holes.map(({ column, row }) => column * across[1] + row * down[1]);
      const [left, top] = [Math.min(...columns), Math.min(...rows)];
      return holes.map((_, index) => holeAt(holes, columns[index] - left, rows[index] - top));
    }),
  );
  return images
    .filter((image) => !image.includes(0) && new Set(image).size === holes.length)
    .filter((image) => jumps.every((j) => isJump.has(`${image[j.from - 1]}-${image[j.to - 1]}`)))
    .map((image) => image.map((hole) => hole - 1));
}

/**
 * Colours the diagonals 1, 2, 3. A jump touches one hole of each colour, and 1 ^ 2 ^ 3 is 0, so
 * no jump changes the XOR of the pegs' colours. A square lattice has two such colourings.
 */
function findClass({ column, row }: Hole, triangular: boolean): number {
  const rising = ((column + row) % 3) + 1;
  const falling = ((column + 2 * row) % 3) + 1;
  return triangular ? rising : rising | (falling << 2);
}

/** Computes everything that follows from a board's picture. */
export function buildBoard(data: BoardData): Board {
  const triangular = data.lattice === 'triangular';
  const steps = triangular ? TRIANGULAR : SQUARE;
  const holes = data.picture
    .split(' ')
    .flatMap((text, row) =>
      [...text].flatMap((mark, column) => (mark === 'o' ? { column, row } : [])),
    );
  const jumps = findJumps(holes, steps);
  return {
    ...data,
    holes,
    jumps,
    points: holes.map(({ column, row }) =>
      triangular ? { x: column - row / 2, y: row * Math.sqrt(0.75) } : { x: column, y: row },
    ),
    symmetries: findSymmetries(holes, steps, jumps),
    classes: holes.map((hole) => findClass(hole, triangular)),
  };
}

/** The holes on which the position's class allows a last peg to stand. */
export function finishingHoles(board: Board, position: Position): number[] {
  const kind = board.classes.reduce((sum, own, index) => (position[index] ? sum ^ own : sum), 0);
  return board.classes.flatMap((own, index) => (own === kind ? index + 1 : []));
}

/** The position with pegs on exactly these holes. */
export function withPegs(board: Board, pegs: readonly number[]): Position {
  return board.holes.map((_, index) => (pegs.includes(index + 1) ? 1 : 0));
}

/** The full board but for one hole. */
export function withVacancy(board: Board, empty: number): Position {
  return board.holes.map((_, index) => (index + 1 === empty ? 0 : 1));
}

/** The holes that hold a peg. */
export function pegsOf(position: Position): number[] {
  return position.map((peg, index) => peg && index + 1).filter(Boolean);
}
