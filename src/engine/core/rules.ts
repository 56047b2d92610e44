/**
 * Positions, moves and rules.
 * @module
 */
import type { Result } from './result';

/** What stands on each cell: `position[n - 1]` is cell `n`, and 0 is empty. */
export type Position = readonly number[];

/** One jump or slide. Cells are numbered from 1, row by row. */
export interface Move {
  from: number;
  to: number;
}

/** Where a cell is drawn; neighbours are one unit apart. */
export interface Point {
  x: number;
  y: number;
}

/** How a game stands. */
export type Outcome = 'playing' | 'won' | 'lost';

/** What is legal on one board, and when its goal is met. */
export interface Rules {
  /** Identifies the game, the board and the goal. */
  id: string;
  points: readonly Point[];
  /** The cells that the goal names, if it names any. */
  goalCells: readonly number[];
  /** The rotations and reflections that keep moves legal, each as the index that a cell goes to. */
  readonly symmetries: readonly (readonly number[])[];
  /** Consecutive moves by one piece are one turn. */
  chains: boolean;
  /** Each move adds a piece, and does not remove one, so it is the empty cells that run out. */
  fills?: boolean;
  /** The one legality check: the next position, or why there is none. */
  apply(position: Position, move: Move): Result<Position>;
  /** Every legal move. There is none once the game is over. */
  moves(position: Position): Move[];
  /** Whether the cells lie one move apart, whatever stands on them. */
  reaches(move: Move): boolean;
  /** Whether the position meets the goal. */
  isWon(position: Position): boolean;
  /** How many moves a win from this position would take, whether or not there is one. */
  movesToGoal(position: Position): number;
}

/** The numbers of the cells that hold a piece. */
export function occupiedCells(position: Position): number[] {
  return position.map((value, index) => value && index + 1).filter(Boolean);
}

/** Whether two positions of one board are the same. */
export function isSamePosition(position: Position, other: Position): boolean {
  return position.every((value, index) => value === other[index]);
}

/** How many pieces are on the board. */
export function countPieces(position: Position): number {
  return position.reduce((count, value) => (value ? count + 1 : count), 0);
}

/** How many are left of what each move takes one of: pieces, or empty cells if the board fills. */
export function countLeft({ fills }: Pick<Rules, 'fills'>, position: Position): number {
  return fills ? position.length - countPieces(position) : countPieces(position);
}

/** Whether the position is won, over without a win, or still in play. */
export function outcomeOf(rules: Rules, position: Position): Outcome {
  if (rules.isWon(position)) return 'won';
  return rules.moves(position).length ? 'playing' : 'lost';
}

/** The legal moves of the piece on `cell`. */
export function movesFrom(rules: Rules, position: Position, cell: number): Move[] {
  return cell ? rules.moves(position).filter((move) => move.from === cell) : [];
}

/** Whether two moves are the same. */
export function isSameMove(move: Move, other?: Move): boolean {
  return move.from === other?.from && move.to === other.to;
}
