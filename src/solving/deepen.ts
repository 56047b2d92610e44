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
 * The first round is the analysis board's own study. If it gives no verdict, one search for the
 * verdict alone follows, for up to `seconds` or else the time of `think=long`. With `seconds`, more
 * rounds then follow until nothing is left to learn or that time is over.
 *
 * `onRound` gets the best study before each further search. Once `signal` aborts, the result is the
 * best study of the rounds that have finished.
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
  const end = began + (seconds === undefined ? LONG_MS : 1000 * seconds);
  const leftMs = (): number => end - performance.now();
  const caller = { client: 'command', signal };
  // A short study cannot be interrupted, since there is no answer without it.
  const shortStudy = (): Promise<Study> =>
    new Analyst(solver).study(puzzle, position, false, performance.now(), { client: 'command' });

  let best = await shortStudy();
  try {
    // A search for a verdict has no partial result, and would start again in each round.
    if (best.verdict === 'unknown' && leftMs() > 0) {
      onRound(best);
      const found = await solver.analyser(puzzle, leftMs(), caller)(position, 'verdict');
      if (found.verdict === 'unknown') return best;
      best = await shortStudy();
    }
    for (let isLast = seconds === undefined; !isLast && !isThorough(best) && leftMs() > 0;) {
      signal.throwIfAborted();
      const now = performance.now();
      const roundMs = GROWTH * Math.max(now - began, 500);
      // A round that would leave too little for a longer one takes the rest of the time.
      isLast = leftMs() < GROWTH * roundMs;
      onRound(best);
      const analyst = new Analyst(solver, isLast ? leftMs() : roundMs);
      best = combine(puzzle, best, await analyst.study(puzzle, position, true, now, caller));
      if (performance.now() - now < MIN_USED_SHARE * roundMs) break;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return best;
}
