/**
 * The peg solver's verdict, and the fewest pegs that a lost position can come down to.
 * @module
 */
import type { Analysis, Search } from '../../../core/analysis';
import type { Position } from '../../../core/game';
import type { Board } from '../board/board';
import { isWon, meterOf, movesOf, problemOf, type Meter, type Problem } from './problem';
import { forwards } from './route';
import { sweep, WIDEST } from './search/beam';
import { decide } from './search/decide';
import { byDistance } from './search/score';

/** The longest line of a lost position. It is settled by a pass that drops nothing, or by leaving two pegs. */
function fewestPegs(problem: Problem, known: number[], meter: Meter): Analysis {
  const route = { ...forwards(problem), length: problem.length - 1 };
  const scorer = byDistance(route);
  let longest = known;
  let settled = longest.length === route.length;
  for (let width = 16; width <= WIDEST && !settled && !meter(0); width *= width < 4096 ? 4 : 16) {
    const { jumps, won, exhaustive } = sweep({ route, width, scorer, meter });
    if (jumps.length > longest.length) longest = jumps;
    settled = won || exhaustive;
  }
  return { verdict: 'lost', line: movesOf(problem, longest), settled };
}

/** Finds out whether the goal can be met and, at `full` depth with no finish, how few pegs can be left. */
export function solve(
  board: Board,
  position: Position,
  finish: readonly number[] | undefined,
  search: Search,
): Analysis {
  const problem = problemOf(board, position, finish);
  if (problem.length <= 0) {
    return { verdict: isWon(problem) ? 'winnable' : 'lost', line: [], settled: true };
  }
  const meter = meterOf(search.spent);
  const { jumps, won, exhaustive } =
    search.lost || !problem.goals.length
      ? { jumps: [], won: false, exhaustive: true }
      : decide(problem, meter);
  if (won) return { verdict: 'winnable', line: movesOf(problem, jumps), settled: true };
  const verdict = exhaustive ? 'lost' : 'unknown';
  if (finish) return { verdict, line: [], settled: exhaustive };
  if (exhaustive && search.depth === 'full') return fewestPegs(problem, jumps, meter);
  const settled = exhaustive && jumps.length === problem.length - 1;
  return { verdict, line: movesOf(problem, jumps), settled };
}
