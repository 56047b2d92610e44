/**
 * Asks the solver for all that the coach shows.
 * @module
 */
import { searchAdvice, type CoachAdvice } from '../../engine/coach/advice';
import { unlessFailed } from '../../threads/errors';
import { LONG_MS, VERDICT_MS, type Solver } from '../../solving/solver';
import type { Caller } from '../../threads/caller';
import type { Question } from '../../views/parts/verdict';

/** The coach's advice on a position, or nothing if the solver failed. */
export function adviceOn(
  solver: Solver,
  { puzzle, position, selected, afterLongSearch }: Omit<Question, 'moves'>,
  caller: Caller,
): Promise<CoachAdvice | undefined> {
  async function search(): Promise<CoachAdvice> {
    // Only the verdict gets the long search. The rest of the advice has its usual time.
    if (afterLongSearch) await solver.analyser(puzzle, LONG_MS, caller)(position, 'verdict');
    return searchAdvice(solver.analyser(puzzle, VERDICT_MS, caller), puzzle, position, selected);
  }
  return unlessFailed(search());
}
