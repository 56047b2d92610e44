/**
 * The interface that every game implements. History, replay, saving and the coach know only this.
 * @module
 */
import type { Random } from './random';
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

/** `winnable` has a line behind it, `lost` has a proof, and `unknown` ran out of budget. */
export type Verdict = 'winnable' | 'lost' | 'unknown';

/** What a solver has found out about a position. */
export interface Analysis {
  verdict: Verdict;
  /** Moves to a win, or else towards the best result found. */
  line: readonly Move[];
  /** No further search could improve on this. */
  settled: boolean;
  /** Every value that a win can end on, in a game where wins differ. */
  finals?: readonly number[];
}

/** Only the verdict, or also the best line and everything else that the coach shows. */
export type Goal = 'verdict' | 'full';

/** What a solver is asked for. */
export interface Search {
  goal: Goal;
  /** The position is already proved lost, so only the best line is in question. */
  lost?: boolean;
  /** Asked now and then with the positions visited so far; `true` ends the search. */
  spent(visited: number): boolean;
}

/** A game's rules on one board. */
export interface Rules {
  /** Unique across games. */
  id: string;
  points: readonly Point[];
  /** The one legality check: the next position, or why there is none. */
  apply(position: Position, move: Move): Result<Position>;
  /** Every legal move. */
  moves(position: Position): Move[];
  /** Whether the cells lie one move apart, whatever stands on them. */
  reaches(move: Move): boolean;
  /** Whether the position meets the game's aim. */
  isWon(position: Position): boolean;
  /** Reads the game's own form field (see {@link Game.field}) as moves. */
  read(text: string, selected: number): Result<Move[]>;
  /** Analyses a position, as far as the search's budget allows. */
  solve(position: Position, search: Search): Analysis;
}

/** The levels of generated puzzles, easiest first. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;

/** One of {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

/** A start position, and the address that describes it. */
export interface Puzzle {
  game: Game;
  rules: Rules;
  start: Position;
  name: string;
  /** The canonical query string: equal puzzles have equal queries. */
  query: string;
  /** The level that it was generated at. */
  level?: Level;
  /** The date, as `YYYY-MM-DD`, of which it is the daily puzzle. */
  daily?: string;
  /** The fewest turns that it can be won in, and the cell where a classic win ends. */
  record?: { turns: number; centre: number };
}

/** Answers without a search, for the puzzles that it knows. */
export type LookUp = (puzzle: Puzzle, position: Position) => Analysis | undefined;

/** A puzzle of the catalogue. */
export interface Listing {
  puzzle: Puzzle;
  grade: Level | 'expert';
}

/** The parameters of an address, by lower-case name. */
export type Params = Readonly<Partial<Record<string, string>>>;

/** How a game speaks of itself. */
export interface Words {
  title: string;
  /** What a piece and a move are called. */
  piece: string;
  move: string;
  instruction: string;
  /** The refusal for a cell that the board does not have. */
  noSuchCell(text: string): string;
  /** The count of pieces, or the result. */
  status(position: Position, outcome: Outcome): string;
  /** The congratulation or consolation. */
  ending(position: Position, outcome: Outcome): string;
  /** A cell's place and content. */
  cell(position: Position, cell: number): string;
  /** The message when the piece on `cell` is picked up and can make `moves`. */
  selected(position: Position, cell: number, moves: readonly Move[]): string;
  /** A legal move's short name. */
  label(position: Position, move: Move): string;
  /** The message after a legal move from `position`. */
  played(position: Position, move: Move): string;
  /** What a legal move works out, in a game that has sums. */
  sum?(position: Position, move: Move): string;
}

/** How a game makes new puzzles. */
export interface Generator {
  /**
   * A puzzle on the board of `like` that can be won, with the chance that random play wins it;
   * or nothing, if this attempt failed.
   */
  draft(like: Puzzle, level: Level, random: Random): { puzzle: Puzzle; chance: number } | undefined;
  /** For each level, the lowest and highest chance that random play wins. */
  chances: Record<Level, readonly [number, number]>;
  /** The boards that the daily puzzle takes in turn. */
  dailyBoards: readonly Params[];
}

/** A kind of puzzle. */
export interface Game {
  /** The first part of its addresses. */
  name: string;
  words: Words;
  boards: readonly Rules[];
  /** Consecutive moves by one piece are one turn. */
  chains: boolean;
  /** A loss is graded by the pieces left, so a lost game still has a best line. */
  graded: boolean;
  /** The form field that {@link Rules.read} reads, and whether players type it. */
  field: { name: string; typed: boolean };
  /** The parameters that each describe a start; an address may have one of them. */
  startParams: readonly string[];
  /** The puzzle that `params` describe. */
  puzzle(params: Params): Result<Puzzle>;
  generator: Generator;
  catalogue: readonly Listing[];
}

/** How many pieces are on the board. */
export function countPieces(position: Position): number {
  return position.reduce((count, value) => (value ? count + 1 : count), 0);
}

/** Whether the position is won, lost for want of a move, or still in play. */
export function outcomeOf(rules: Rules, position: Position): Outcome {
  if (rules.isWon(position)) return 'won';
  return rules.moves(position).length ? 'playing' : 'lost';
}

/** The legal moves of the piece on `cell`. */
export function movesFrom(rules: Rules, position: Position, cell: number): Move[] {
  return cell ? rules.moves(position).filter((move) => move.from === cell) : [];
}

/** Names a puzzle across all games. */
export function keyOf(puzzle: Puzzle): string {
  return `${puzzle.game.name}?${puzzle.query}`;
}
