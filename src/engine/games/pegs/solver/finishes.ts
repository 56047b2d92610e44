/**
 * Where the last peg can finish.
 * @module
 */
import type { Budget } from '../../../core/analysis';
import type { Position } from '../../../core/rules';
import type { Board } from '../board/board';
import { isWon, searchProblemOf } from './search-problem';
import { symmetriesFixing } from './search-space';
import { decide } from './search/decide';
import { withWorkLimit, workCounter } from './work';

/** The holes that the last peg is known to be able to finish on. */
export interface Finishes {
  holes: number[];
  /** Every other hole is proved impossible. */
  complete: boolean;
}

/** Each round searches every undecided hole with a higher work limit, so easy holes are decided first. */
const FIRST_WORK_LIMIT = 20_000;
const MAX_WORK_LIMIT = 100_000_000;

/** Searches for a win on each hole that the position class allows, skipping symmetric holes. */
export function finishes(board: Board, position: Position, spent: Budget): Finishes {
  const countWork = workCounter(spent);
  const { pegs, goals } = searchProblemOf(board, position);
  const symmetries = symmetriesFixing(board, [pegs]);
  const imagesOf = (hole: number): number[] => symmetries.map((image) => image[hole - 1] + 1);
  let undecided = goals
    .map(([index]) => index + 1)
    .filter((hole) => hole === Math.min(...imagesOf(hole)));
  const found = new Set<number>();
  for (let limit = FIRST_WORK_LIMIT; limit < MAX_WORK_LIMIT; limit *= 8) {
    if (!undecided.length || countWork(0)) break;
    undecided = undecided.filter((hole) => {
      const problem = searchProblemOf(board, position, [hole]);
      const { won, exhaustive } =
        problem.length > 0
          ? decide(problem, withWorkLimit(countWork, limit))
          : { won: isWon(problem), exhaustive: true };
      if (won) for (const image of imagesOf(hole)) found.add(image);
      return !won && !exhaustive;
    });
  }
  return { holes: [...found].sort((a, b) => a - b), complete: !undecided.length };
}
