/**
 * Studies one position in rounds that grow longer, so that there is always a best answer so far.
 * @module
 */
import { countTurns } from '../engine/core/line';
import type { Puzzle } from '../engine/core/puzzle';
import type { Position } from '../engine/core/rules';
import { isThorough, type Study } from '../engine/study/findings';
import { Analyst } from './analyst';
import { LONG_MS, type Solver } from './solver';

/**
 * Each later round may run for this many times the time spent so far. The last takes all that is
 * left.
 */
const GROWTH = 3;
/**
 * A round that ends within this share of its time was not short of time, so a longer one would find
 * no more. For example, counting wins gives up at its memory limit.
 */
const MIN_USED_SHARE = 0.1;

/** What two studies of one position know together. */
function combine({ rules }: Puzzle, earlier: Study, later: Study): Study {
  const turnsOf = ({ shortest }: Study): number =>
    shortest ? countTurns(rules, shortest.line) : Infinity;
  const best = later.verdict === 'unknown' || turnsOf(earlier) < turnsOf(later) ? earlier : later;
  return { ...best, wins: later.wins ?? earlier.wins };
}

/**
 * The first round is the analysis board's own study. With `seconds`, more rounds follow until
 * nothing is left to learn or that time is over. Without it, they follow only while the verdict is
 * unknown, for the time of `think=long`. `onRound` gets the best study before each further round.
 * Once `signal` aborts, the result is the best study of the rounds that have finished.
 */
export async function deepen(
  solver: Solver,
  puzzle: Puzzle,
  position: Position,
  seconds: number | undefined,
  signal: AbortSignal,
  onRound: (best: Study) => void,
): Promise<Study> {
  const began = performance.now();
  const limitMs = seconds === undefined ? LONG_MS : 1000 * seconds;
  const isDone = (study: Study): boolean =>
    seconds === undefined ? study.verdict !== 'unknown' : isThorough(study);
  // The first round cannot be interrupted. It is short, and there is no answer without it.
  let best = await new Analyst(solver).study(puzzle, position, false, began, { client: 'command' });
  for (let isLast = false; !isLast && !isDone(best) && !signal.aborted;) {
    const now = performance.now();
    const leftMs = began + limitMs - now;
    if (leftMs <= 0) break;
    const roundMs = GROWTH * Math.max(now - began, 500);
    // A round that would leave too little for a longer one takes the rest of the time.
    isLast = leftMs < GROWTH * roundMs;
    onRound(best);
    try {
      const analyst = new Analyst(solver, isLast ? leftMs : roundMs);
      const study = await analyst.study(puzzle, position, true, now, { client: 'command', signal });
      best = combine(puzzle, best, study);
      if (performance.now() - now < MIN_USED_SHARE * roundMs) break;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
  return best;
}
