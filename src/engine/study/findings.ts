/**
 * What the analysis board shows of a position, in any game.
 *
 * @module
 */
import type { Shortest, Verdict } from '../core/analysis';
import type { Move } from '../core/rules';

/** What is known of a position, or of the one after a move. */
export interface Evaluation {
  verdict: Verdict;
  /** The number of move sequences that win from it, if they were counted. */
  wins?: bigint;
}

/** A position and each of its legal moves. */
export interface Study extends Evaluation {
  moves: (Evaluation & { move: Move })[];
  /** In a winnable position, the best win found. */
  shortest?: Shortest;
}

/** A study, and whether it had the time of `think=long`. */
export interface Findings {
  study: Study;
  isLong: boolean;
}

/** Whether a longer search could add nothing. */
export function isThorough({ wins, shortest }: Study): boolean {
  return wins !== undefined && (shortest?.proved ?? true);
}

/** A position's evaluation from its verdict and its count, either of which may settle the other. */
export function evaluationOf(verdict: Verdict, wins?: bigint): Evaluation {
  if (verdict === 'lost' || wins === 0n) return { verdict: 'lost', wins: 0n };
  return { verdict: wins ? 'winnable' : verdict, wins };
}

/** The evaluation of a position that is not won yet, from those of all its moves. */
export function sumOf(moves: readonly Evaluation[]): Evaluation {
  const isCounted = moves.every(({ wins }) => wins !== undefined);
  return evaluationOf(
    moves.some(({ verdict }) => verdict === 'winnable') ? 'winnable' : 'unknown',
    isCounted ? moves.reduce((sum, { wins = 0n }) => sum + wins, 0n) : undefined,
  );
}
