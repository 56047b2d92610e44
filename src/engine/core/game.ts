/**
 * Positions, moves and rules, and the interface that each game implements.
 * @module
 */
import type { GameName } from '../games/names';
import type { Message, Phrase } from './message';
import type { Puzzle } from './puzzle';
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
  /** Names the game, the board and the goal. */
  id: string;
  points: readonly Point[];
  /** Consecutive moves by one piece are one turn. */
  chains: boolean;
  /** The one legality check: the next position, or why there is none. */
  apply(position: Position, move: Move): Result<Position>;
  /** Every legal move. There is none once the game is over. */
  moves(position: Position): Move[];
  /** Whether the cells lie one move apart, whatever stands on them. */
  reaches(move: Move): boolean;
  /** Whether the position meets the goal. */
  isWon(position: Position): boolean;
}

/** The parameters of an address, by lower-case name. */
export type Params = Readonly<Partial<Record<string, string>>>;

/** Typed text, read as moves that are all legal in turn. */
export interface ParsedMoves {
  moves: Move[];
  /** A whole sentence that names the numbering, if it was not our own. */
  numbering?: Message;
}

/** A kind of puzzle. History, replay, saving and the coach know only this. */
export interface Game<P extends Puzzle = Puzzle> {
  name: GameName;
  /** The parameters that each describe a start; an address may have one of them. */
  startParams: readonly string[];
  /** The parameters that describe the board and the goal. */
  otherParams: readonly string[];
  /** The puzzle that `params` describe. */
  puzzle(params: Params): Result<P>;
  /** Reads typed moves from `position` on. The refusal is the whole message. */
  read(puzzle: P, position: Position, text: string): Result<ParsedMoves>;
  /** The short name of legal moves that make one turn, or part of one. */
  nameTurn(position: Position, moves: readonly Move[]): Message | Phrase;
  /** The fact that a legal move was played from `position`. */
  played(position: Position, move: Move): Message;
  /** The fact that the piece on `cell` was picked up, and can make `moves`. */
  selected(position: Position, cell: number, moves: readonly Move[]): Message;
  /** What the player is to do. */
  instruction(puzzle: P): Message;
  /** The count of pieces, or the result. */
  status(puzzle: P, position: Position): Message;
  /** How a finished game ended, and what it missed. */
  ending(puzzle: P, position: Position): Message;
}

/** How many pieces are on the board. */
export function countPieces(position: Position): number {
  return position.reduce((count, value) => (value ? count + 1 : count), 0);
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
