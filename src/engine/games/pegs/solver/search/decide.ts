/**
 * Decides whether a problem can be won, by ever wider passes in both directions.
 * @module
 */
import { isLarge, wordsOf } from '../bits';
import type { Meter, Problem } from '../problem';
import { Pool, poolsFor } from '../pruning/pagoda-pool';
import { isWorthProbing, probed } from '../pruning/probe';
import { backwards, forwards, stepped, unmirrored, type Aimed } from '../route';
import { sweep, WIDEST, type Pass, type Swept } from './beam';
import { byDistance, ByWorth } from './score';

/** Plain beams of these widths find most wins before anything else is set up. */
const QUICK_WIDTHS = [16, 64, 256];
/** The steps are large, since a wide pass that turns out to be a proof uses only what it needs. */
const WIDTHS = [64, 512, 4096, 65_536, WIDEST];
/** Proofs are far smaller backwards, so the forward beam is this much narrower, but on a large board. */
const FORWARD_LAG = 8;
/** From this width on, it pays to set up a pool for each hole that the last peg may end on. */
const POOLED_WIDTH = 4096;

/** A pool for a route, and the route without the starts that it rules out at once. */
function withPool(route: Aimed, meter: Meter): { route: Aimed; pools: Pool[] } {
  const pool = new Pool(route, meter);
  const starts = route.starts.filter(({ pegs }) => !pool.isHopeless(wordsOf(pegs), 0));
  return { route: { ...route, starts }, pools: [pool] };
}

/** A win, a proof that there is none, or else the longest line that was found. */
export function decide(problem: Problem, meter: Meter): Swept {
  const { goals } = problem;
  let best: Swept = { jumps: [], won: false, exhaustive: false, positions: 0 };
  /** Runs a pass, and tells whether that is the end of it. */
  function isEndedBy(pass: Omit<Pass, 'meter'>): boolean {
    const swept = sweep({ ...pass, meter });
    const isLonger = !pass.route.isBackward && swept.jumps.length > best.jumps.length;
    const { jumps } = swept.won || isLonger ? swept : best;
    best = { ...swept, jumps, positions: best.positions + swept.positions };
    return swept.won || swept.exhaustive || meter(0);
  }

  const route = forwards(problem);
  const scorer = byDistance(route);
  if (QUICK_WIDTHS.some((width) => isEndedBy({ route, width, scorer }))) return best;

  const openings = unmirrored(problem, [problem.pegs, problem.finish ?? []]);
  let back = withPool(stepped({ ...backwards(problem), openings }), meter);
  const [lag, backLag] = isLarge(problem.tables) ? [2, 2] : [FORWARD_LAG, 1];
  let isProbed = false;
  let pools: Pool[] | undefined;
  for (const width of WIDTHS) {
    if (!isProbed && isWorthProbing(back.route, width)) {
      if (back.route.starts.length) back = withPool(probed(back.route, meter), meter);
      isProbed = true;
    }
    if (isEndedBy({ ...back, width: width / backLag, scorer: new ByWorth(back.route, goals) }))
      break;
    if (problem.finish || width >= POOLED_WIDTH) pools ??= poolsFor(route, goals, meter);
    if (isEndedBy({ route, pools, width: width / lag, scorer: new ByWorth(route, goals) })) break;
  }
  return best;
}
