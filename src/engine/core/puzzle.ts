/**
 * A puzzle: a board, a start and a goal.
 * @module
 */
import type { GameName } from '../games/names';
import type { Position, Rules } from './rules';

/** The levels of generated puzzles, easiest first. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;

/** One of {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

/** The range of a graded puzzle's grade. */
export const GRADES = { min: 1, max: 10 };

/** How the player came to a puzzle. Labels travel in its address, but are no part of its key. */
export interface Labels {
  /** The level that it was generated at. */
  level?: Level;
  /** The limit on the numbers of its solution that it was generated with. */
  most?: number;
  /** It was suggested by `/GAME/next`, and has this grade. */
  grade?: number;
  /** The date, as `YYYY-MM-DD`, of which it is the daily puzzle. */
  daily?: string;
  /** The id of the lesson step that it is. */
  lesson?: string;
  /** The player works out the result of each move, in a game of arithmetic. */
  sums?: 'ask';
}

/** What the puzzles of all games have. Each game's own type adds its board and goal. */
export interface Puzzle extends Labels {
  game: GameName;
  rules: Rules;
  start: Position;
  /** Identifies the board, start and goal. It is an address without names: `tiles?grid=…`. */
  key: string;
  /** The query of its address, with names where it has them, and its labels. */
  query: string;
}

/** Adds a label to a puzzle that lacks it. */
export function labelled<P extends Puzzle, Name extends keyof Labels>(
  puzzle: P,
  name: Name,
  value: NonNullable<Labels[Name]>,
): P {
  return { ...puzzle, [name]: value, query: `${puzzle.query}&${name}=${value}` };
}

/** Takes a label off a puzzle, and out of its address. */
export function unlabelled<P extends Puzzle>(puzzle: P, name: keyof Labels): P {
  const query = puzzle.query.replace(`&${name}=${puzzle[name]}`, '');
  return { ...puzzle, [name]: undefined, query };
}

/** A puzzle's address with its labels, less the leading slash: `pegs?board=french&empty=1`. */
export function addressOf(puzzle: Pick<Puzzle, 'game' | 'query'>): string {
  return `${puzzle.game}?${puzzle.query}`;
}

/** Names a player's game of a puzzle on their device. Each lesson step of one puzzle has a name of its own. */
export function gameIdOf({ key, lesson }: Pick<Puzzle, 'key' | 'lesson'>): string {
  return `${key} ${lesson ?? ''}`;
}

/** Joins the parts of a query, leaving out those that are empty. */
export function joinQuery(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('&');
}

/** Each cell's piece at the start, marked if the goal names the cell. An unused cell is blank. */
export function markedCells({ rules, start }: Puzzle): string[] {
  return start.map(
    (value, index) => `${value || ''}${rules.goalCells.includes(index + 1) ? '*' : ''}`,
  );
}

/** A text that is the same for two puzzles of one board if one is a rotation or mirror of the other. */
export function canonicalForm(puzzle: Puzzle): string {
  const cells = markedCells(puzzle);
  return puzzle.rules.symmetries
    .map((image) => image.map((index) => cells[index]).join())
    .sort()[0];
}
