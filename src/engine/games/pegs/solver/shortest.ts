/**
 * Finds the win with the fewest turns, where consecutive jumps by one peg are one turn.
 * @module
 */
import type { Budget, Shortest } from '../../../core/analysis';
import type { Move, Position } from '../../../core/rules';
import type { Board } from '../board/board';
import { fewestTurns } from './exact';
import { afterJump, searchProblemOf } from './search-problem';
import { shortenByBeams } from './search/shorten';
import { workCounter } from './work';

/** The beams get this much work first, because a short line makes the exact search small. */
const FIRST_BEAM_WORK = 1_000_000;
/** The exact search holds at most this many positions, which take about 30 MB. */
const MAX_POSITIONS = 600_000;
/** A win of more jumps than this seldom fits in that memory. */
const MAX_EXACT_JUMPS = 28;

/**
 * Shortens the `known` win until it is proved shortest or the budget is spent. `landed` is the hole
 * where the previous jump ended: a first jump from there continues that turn.
 */
export function shortest(
  board: Board,
  position: Position,
  finish: readonly number[] | undefined,
  known: readonly Move[],
  spent: Budget,
  landed?: number,
): Shortest {
  let used = 0;
  /** The budget of the next search, which counts its own work from 0. */
  function nextBudget(limit: number = Infinity): Budget {
    const before = used;
    return (work) => spent((used = before + work)) || work > limit;
  }
  const byBeams = (line: readonly Move[], limit?: number): Shortest =>
    shortenByBeams(board, position, finish, line, nextBudget(limit), landed);

  // The exact search knows only whole turns.
  const isMidTurn = landed && board.jumpsFrom[landed - 1].some((jump) => afterJump(position, jump));
  if (isMidTurn || known.length > MAX_EXACT_JUMPS) return byBeams(known);

  let found = byBeams(known, FIRST_BEAM_WORK);
  if (found.proved || spent(used)) return found;
  const problem = searchProblemOf(board, position, finish);
  found = fewestTurns(problem, found.line, workCounter(nextBudget()), MAX_POSITIONS);
  return found.proved || spent(used) ? found : byBeams(found.line);
}
