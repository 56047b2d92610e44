/**
 * A puzzle: a board, a start and a goal.
 * @module
 */
import type { Board } from '../games/pegs/board/board';
import type { Position, Rules } from './game';

/** The levels of generated puzzles, easiest first. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;

/** One of {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

/** How the player came to a puzzle. Labels travel in its address, but are no part of its key. */
export interface Labels {
  /** The level that it was generated at. */
  level?: Level;
  /** The date, as `YYYY-MM-DD`, of which it is the daily puzzle. */
  daily?: string;
  /** The id of the lesson step that it is. */
  lesson?: string;
}

/** What the puzzles of both games have. */
export interface PuzzleBase extends Labels {
  rules: Rules;
  start: Position;
  /** Made of board, start and goal alone, as an address that uses no name: `tiles?grid=…`. */
  key: string;
  /** The query of its address, with names where it has them, and its labels. */
  query: string;
}

/** A peg puzzle. */
export interface PegPuzzle extends PuzzleBase {
  game: 'pegs';
  board: Board;
  /** The holes, in order, that must hold the pegs at the end. Without it: one peg, anywhere. */
  finish?: readonly number[];
}

/** A tile puzzle. */
export interface TilePuzzle extends PuzzleBase {
  game: 'tiles';
  /** The value that the centre must end on. Without it: any. */
  target?: number;
}

/** A puzzle of either game. */
export type Puzzle = PegPuzzle | TilePuzzle;

/** A puzzle without labels, with one added. */
export function labelled<P extends Puzzle, Name extends keyof Labels>(
  puzzle: P,
  name: Name,
  value: NonNullable<Labels[Name]>,
): P {
  return { ...puzzle, [name]: value, query: `${puzzle.query}&${name}=${value}` };
}

/** A puzzle's address with its labels, less the leading slash: `pegs?board=french&empty=1`. */
export function addressOf(puzzle: Puzzle): string {
  return `${puzzle.game}?${puzzle.query}`;
}
