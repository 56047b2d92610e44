/**
 * The peg solver's verdict, and the fewest pegs that a lost position can come down to.
 * @module
 */
import type { Analysis, Search } from '../../../core/analysis';
import type { Position } from '../../../core/rules';
import type { Board } from '../board/board';
import { isWon, movesOf, searchProblemOf, type SearchProblem } from './search-problem';
import { forwardSpace } from './search-space';
import { beamSearch, MAX_BEAM_WIDTH } from './search/beam';
import { decide } from './search/decide';
import { distanceScorer } from './search/scorer';
import { workCounter, type WorkCounter } from './work';

/**
 * Finds the longest line of a lost position. It is proved longest if a search is exhaustive or it
 * leaves two pegs. Pagodas are not used, because they prune every line that cannot win.
 */
function fewestPegs(problem: SearchProblem, known: number[], countWork: WorkCounter): Analysis {
  const space = { ...forwardSpace(problem), length: problem.length - 1 };
  const scorer = distanceScorer(space);
  let longest = known;
  let settled = longest.length === space.length;
  for (let width = 16; width <= MAX_BEAM_WIDTH; width *= width < 4096 ? 4 : 16) {
    if (settled || countWork(0)) break;
    const { jumps, won, exhaustive } = beamSearch({ space, width, scorer, countWork });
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
  const problem = searchProblemOf(board, position, finish);
  if (problem.length <= 0) {
    return { verdict: isWon(problem) ? 'winnable' : 'lost', line: [], settled: true };
  }
  const countWork = workCounter(search.spent);
  const { jumps, won, exhaustive } =
    search.lost || !problem.goals.length
      ? { jumps: [], won: false, exhaustive: true }
      : decide(problem, countWork);
  if (won) return { verdict: 'winnable', line: movesOf(problem, jumps), settled: true };
  const verdict = exhaustive ? 'lost' : 'unknown';
  if (finish) return { verdict, line: [], settled: exhaustive };
  if (exhaustive && search.depth === 'full') return fewestPegs(problem, jumps, countWork);
  const settled = exhaustive && jumps.length === problem.length - 1;
  return { verdict, line: movesOf(problem, jumps), settled };
}
