/**
 * What solvers are asked, and what they answer.
 * @module
 */
import type { GameName } from '../games/names';
import type { Move, Position } from './rules';
import type { Puzzle } from './puzzle';

/** `winnable` has a line behind it, `lost` has a proof, and `unknown` ran out of budget. */
export type Verdict = 'winnable' | 'lost' | 'unknown';

/** What a solver has found out about a position. */
export interface Analysis {
  verdict: Verdict;
  /** The moves to a win. In a lost position, the best line found, if the game ranks losses. */
  line: readonly Move[];
  /** No further search could improve on the verdict or on the best line. */
  settled: boolean;
  /** In a game that ends on a number: every value that it can end on, whatever the goal. */
  finals?: readonly number[];
}

/** How few pieces can be left, or how few empty cells if the board fills. */
export interface FewestLeft {
  left: number;
  /** No line leaves fewer. */
  proved: boolean;
}

/** Whether a search is for the verdict alone, or for everything that the coach shows. */
export type Depth = 'verdict' | 'full';

/** A search calls this now and then with the number of positions visited, and stops on `true`. */
export type Budget = (visited: number) => boolean;

/** What a solver is asked for. */
export interface Search {
  depth: Depth;
  /** The position is already proved lost, so only the best line is in question. */
  lost?: boolean;
  spent: Budget;
}

/** Gives the analysis of a position without a search, if it can. */
export type Lookup = (puzzle: Puzzle, position: Position) => Analysis | undefined;

/** The lookups of the games that have one. */
export type Lookups = Partial<Record<GameName, Lookup>>;

/** A winning line of as few turns as were found. */
export interface Shortest {
  line: readonly Move[];
  /** No win takes fewer turns. */
  proved: boolean;
}
