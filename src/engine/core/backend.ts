/**
 * The interface through which shared code knows a game. Its other halves are the `GameSolver`,
 * which only threads load, and the `GameView`.
 * @module
 */
import type { Analysis, FewestLeft } from './analysis';
import type { Line } from './line';
import type { Move, Position } from './rules';
import type { Message, Phrase } from './message';
import type { Puzzle } from './puzzle';
import type { Result } from './result';
import type { Par, Score } from './score';

/** The parameters of an address or the fields of a form, by lower-case name. */
export type Params = Readonly<Partial<Record<string, string>>>;

/** The limits of a whole number that a player can choose. */
export interface NumberRange {
  min: number;
  max: number;
  /** Without it, the number may be left out. */
  default?: number;
}

/** How a game's puzzles are written in addresses. */
export interface GameAddresses<P extends Puzzle> {
  /** The parameters that each describe a start. An address may have one of them. */
  startParams: readonly string[];
  /** The parameters that describe the board and the goal. */
  otherParams: readonly string[];
  /** The further parameters that a worksheet passes to the game's generator. */
  generatorParams: Readonly<Record<string, NumberRange | 'flag'>>;
  /** The puzzle that `params` describe. Without any, it is the game's default puzzle. */
  parsePuzzle(params: Params): Result<P>;
  /** The part of a query that describes the puzzle's board. It is empty if the game has only one. */
  boardQuery(puzzle: P): string;
  /** The part that describes its goal. It is empty for the default goal. */
  goalQuery(puzzle: P): string;
}

/** Typed text, read as moves that are all legal in turn. */
export interface ParsedMoves {
  moves: Move[];
  /** A sentence that names the numbering of the text, if it was not our own. */
  numbering?: Message;
}

/** How a game's cells and moves are read and written. */
export interface GameNotation<P extends Puzzle> {
  /** Reads typed moves from `position` on. If `text` is a translation, a refusal quotes `original`. */
  parseMoves(puzzle: P, position: Position, text: string, original?: string): Result<ParsedMoves>;
  /** In a game with direction buttons: the move of the piece on `from`, which is 0 for none. */
  parseDirection?(from: number, text: string): Result<Move>;
  /** A cell as `parseMoves` reads it. `coordinates` asks for its column and row. */
  writeCell(puzzle: P, cell: number, coordinates: boolean): string;
  /** The short name of legal moves that make one turn, or part of one. */
  nameTurn(position: Position, moves: readonly Move[]): Message | Phrase;
  /** In a game of arithmetic: the calculation that a legal move does, such as `6 + 3 = 9`. */
  calculation?(position: Position, move: Move): string;
}

/** What a game tells its player. */
export interface GameMessages<P extends Puzzle> {
  /** A puzzle's name, going by its board, start and goal. */
  name(puzzle: P): Message;
  /** Whether that name is well known, and so better than the puzzle's number in a pack. */
  isClassic(puzzle: P): boolean;
  /** The goal in a few words, unless it is the default one. */
  goal(puzzle: P): Message | undefined;
  /** What the player is to do. */
  instruction(puzzle: P): Message;
  /** The count of pieces, or the result. */
  status(puzzle: P, position: Position): Message;
  /** How a finished game ended, and what it missed. */
  ending(puzzle: P, position: Position): Message;
  /** Says why a position is lost although moves are left, if the rules alone make that plain. */
  deadEnd?(puzzle: P, position: Position): Message | undefined;
  /** Says that the piece on `cell` is selected, and can make `moves`. */
  selected(position: Position, cell: number, moves: readonly Move[]): Message;
  /** Says that a legal move was played from `position`. */
  played(position: Position, move: Move): Message;
  /** In a game with chains: adds to `played` that the piece can move again. */
  canMoveAgain?(played: Message): Message;
  /** Says that the board has no cell with this name. */
  noSuchCell(text: string): Message;
}

/** How a game judges results. */
export interface GameScoring<P extends Puzzle> {
  /** Whether a win without help earns the third star. */
  isPerfect(score: Score, par?: Par): boolean;
  /** The id of the lesson that teaches how to avoid losing as this line did, if one fits. */
  lessonFor(puzzle: P, line: Line): string | undefined;
  /** Whether a won position has the classic finish, which breaks ties between wins. */
  isCentred?(puzzle: P, position: Position): boolean;
  /** Where any finish wins: the same puzzle with the centre as its goal, if its board has one. */
  withCentreGoal?(puzzle: P): P | undefined;
  /** Where the goal is to leave few pieces: how few the analysis shows can be left. */
  fewestLeft?(puzzle: P, position: Position, analysis: Analysis): FewestLeft | undefined;
}

/** How a game asks its player for the result of each move, before it makes the move. */
export interface Quiz {
  /** The part of an address that turns it on. */
  query: string;
  /** The question about a legal move. */
  question(position: Position, move: Move): Message;
  /** What to say of a wrong answer, or nothing for the right one. Text that is no answer is refused. */
  correction(text: string, after: Position, move: Move): Result<Message | undefined>;
  /** The refusals of an answer that nobody asked for, and of several moves at once. */
  noQuestion: Message;
  oneAtATime: Message;
  /** What to say when the player turns it on or off, and when set work keeps it on. */
  switched: Record<'on' | 'off' | 'set', Message>;
}

/** A kind of puzzle, such as peg solitaire. None of it searches, so a browser could run it. */
export interface Backend<P extends Puzzle = Puzzle>
  extends GameAddresses<P>, GameNotation<P>, GameMessages<P>, GameScoring<P> {
  quiz?: Quiz;
}
