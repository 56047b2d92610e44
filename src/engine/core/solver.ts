/**
 * The interface to a game's search and generation, which only the solver threads load.
 * @module
 */
import type { Fault, LessonPlan } from '../lessons/plan';
import type { Analysis, Budget, Search, Shortest } from './analysis';
import type { Move, Position } from './rules';
import type { Level, Puzzle } from './puzzle';
import type { Result } from './result';
import type { Par } from './score';

/** The values of a game's `generatorParams`. */
export type GeneratorOptions = Readonly<Record<string, number | boolean | undefined>>;

/** The games' precomputed tables: the bytes of `data/NAME.bin`, by name. */
export type Tables = Readonly<Partial<Record<string, Uint8Array>>>;

/** Gives the number of move sequences that win from a position, unless there is too much to count. */
export type WinCounter = (position: Position) => bigint | undefined;

/** A day's puzzle. */
export interface Daily {
  puzzle: Puzzle;
  par?: Par;
}

/** A puzzle with its measured grade, from 1 to 10. */
export interface GradedPuzzle<P extends Puzzle = Puzzle> {
  puzzle: P;
  grade: number;
}

/** Searches and makes the puzzles of one game. Work is counted, so every machine gets one result. */
export interface GameSolver<P extends Puzzle = Puzzle> {
  /** Finds out whether the position can be won. */
  solve(puzzle: P, position: Position, search: Search): Analysis;
  /** In a game with chains: a win of fewer turns than `line`. The last move ended on `landed`. */
  shorten?(
    puzzle: P,
    position: Position,
    line: readonly Move[],
    landed: number,
    spent: Budget,
  ): Shortest;
  /** A counter for positions of one puzzle. Its calls share their work, and one budget. */
  winCounter(puzzle: P, spent: Budget, tables: Tables): WinCounter;
  /** A puzzle that can be won, with the board and goal of `like`. A seed keeps its puzzle for ever. */
  generate(like: P, level: Level, seed: string, options: GeneratorOptions): Result<P>;
  /** A puzzle that can be won, on any board and with any goal, as near to this grade as was found. */
  generateGraded(grade: number, seed: string): GradedPuzzle<P>;
  /** The grade of any puzzle, measured as by `generateGraded`. It has none if no win is found. */
  grade(puzzle: P): number | undefined;
  /** The win from `position` to show for a puzzle made with `options`, unless any win will do. */
  answer?(puzzle: P, position: Position, options: GeneratorOptions): readonly Move[] | undefined;
  /** The puzzle of a date, `YYYY-MM-DD`. A date keeps its puzzle for ever. */
  daily(date: string): Daily;
  /** In a game with lessons: why the move from `before` to `position` left the step lost. */
  lessonFault?(step: LessonPlan<P>, before: Position, position: Position): Fault;
  /** Further searches by name, for the game's own pages. Their results must be plain data. */
  searches?: Record<string, { run(puzzle: P, position: Position, spent: Budget): unknown }['run']>;
}
