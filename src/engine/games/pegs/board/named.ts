/**
 * The boards that have names. A name is only a label: the same shape and lattice is the same board.
 * @module
 */
import { boardOf, type Board, type Lattice } from './board';

const CROSS = '..ooo-..ooo-ooooooo-ooooooo-ooooooo-..ooo-..ooo';

function rectangle(columns: number, rows: number = columns): string {
  return Array(rows).fill('o'.repeat(columns)).join('-');
}

function triangle(side: number): string {
  return Array.from({ length: side }, (_, row) => 'o'.repeat(row + 1)).join('-');
}

/**
 * Shape, lattice, and a vacancy from which the full board can be won. Never change a shape: saved
 * games and links hold its hole numbers.
 */
const DEFINITIONS = {
  english: [CROSS, 'square', 17],
  french: ['..ooo-.ooooo-ooooooo-ooooooo-ooooooo-.ooooo-..ooo', 'square', 1],
  triangle: [triangle(5), 'triangular', 1],
  asymmetric: ['..ooo-..ooo-..ooo-oooooooo-oooooooo-oooooooo-..ooo-..ooo', 'square', 21],
  diamond: ['....o-...ooo-..ooooo-.ooooooo-ooooooooo-.ooooooo-..ooooo-...ooo-....o', 'square', 2],
  wiegleb: [
    '...ooo-...ooo-...ooo-ooooooooo-ooooooooo-ooooooooo-...ooo-...ooo-...ooo',
    'square',
    23,
  ],
  rectangle: [rectangle(6, 4), 'square', 9],
  square6: [rectangle(6), 'square', 15],
  square7: [rectangle(7), 'square', 18],
  square8: [rectangle(8), 'square', 20],
  square9: [rectangle(9), 'square', 41],
  octagon: ['.oooo-oooooo-oooooo-oooooo-oooooo-.oooo', 'square', 1],
  heart: ['.oo.oo-ooooooo-ooooooo-ooooooo-.ooooo-..ooo-...o', 'square', 22],
  hourglass: ['ooooooo-ooooooo-.ooooo-..ooo-.ooooo-ooooooo-ooooooo', 'square', 21],
  ring: ['.oooooo-oooooooo-oooooooo-ooo..ooo-ooo..ooo-oooooooo-oooooooo-.oooooo', 'square', 2],
  triangle21: [triangle(6), 'triangular', 1],
  triangle28: [triangle(7), 'triangular', 8],
  trapezium: ['ooo-oooo-ooooo-oooooo', 'triangular', 10],
  rhombus: ['o-oo-ooo-oooo-ooooo-.oooo-..ooo-...oo-....o', 'triangular', 8],
  hexagon: ['oooo-ooooo-oooooo-ooooooo-.oooooo-..ooooo-...oooo', 'triangular', 12],
  star: ['..o-..oo-ooooooo-.oooooo-..ooooo-..oooooo-..ooooooo-.....oo-......o', 'triangular', 13],
  'english-diagonal': [CROSS, 'diagonal', 17],
  'square5-diagonal': [rectangle(5), 'diagonal', 13],
  'square7-diagonal': [rectangle(7), 'diagonal', 25],
  'diamond-diagonal': ['...o-..ooo-.ooooo-ooooooo-.ooooo-..ooo-...o', 'diagonal', 13],
} as const satisfies Record<string, readonly [string, Lattice, number]>;

/** What `board=` takes. */
export type BoardName = keyof typeof DEFINITIONS;

/** A board with its name, and the vacancy that it opens on. */
export interface NamedBoard {
  name: BoardName;
  board: Board;
  empty: number;
}

/** Every named board, in the order of the pickers. */
export const BOARDS: readonly NamedBoard[] = Object.entries(DEFINITIONS).map(
  ([name, [shape, lattice, empty]]) => ({
    name: name as BoardName,
    board: boardOf(shape, lattice),
    empty,
  }),
);

/**
 * These boards' names are part of the generator's seeds, and the early daily puzzles cycle through
 * them. Those puzzles must not change, so never add a board here.
 */
export const ORIGINAL_BOARDS: readonly BoardName[] = [
  'english',
  'french',
  'triangle',
  'asymmetric',
  'diamond',
  'wiegleb',
];

/** The board with this name. */
export function boardNamed(name: BoardName): Board {
  const [shape, lattice] = DEFINITIONS[name];
  return boardOf(shape, lattice);
}

const BY_ID = new Map(BOARDS.map((named) => [named.board.id, named]));

/** The name of a board, if it has one. */
export function namedBoard(board: Board): NamedBoard | undefined {
  return BY_ID.get(board.id);
}

/** The default board, which has the central game and the classic figures. */
export const ENGLISH: Board = BOARDS[0].board;

/** The middle hole of the English board. */
export const ENGLISH_CENTRE = 17;

/** Whether this is the middle hole of the English board. */
export function isEnglishCentre(board: Board, hole: number): boolean {
  return board.id === ENGLISH.id && hole === ENGLISH_CENTRE;
}
