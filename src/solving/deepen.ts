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
 * A later round's time limit, as a multiple of the time spent so far. The last round gets all the
 * remaining time.
 */
const GROWTH = 3;
/**
 * No further round follows one that used less than this share of its time. Something else ended it,
 * such as the memory limit on counting wins, so more time would not help.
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
 * Begins with the analysis board's short study. If that gives no verdict, it searches once for the
 * verdict alone, and stops if that fails too. If `seconds` is given, longer rounds follow while they
 * can add something. These searches share one deadline: `seconds` from now, or else `LONG_MS`.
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
  // Short studies ignore `signal`, so that there is always a result to return.
  const shortStudy = (): Promise<Study> =>
    new Analyst(solver).study(puzzle, position, false, performance.now(), { client: 'command' });

  let best = await shortStudy();
  try {
    // This search gets all the remaining time. It keeps no progress, so rounds would restart it.
    if (best.verdict === 'unknown' && leftMs() > 0) {
      signal.throwIfAborted();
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
