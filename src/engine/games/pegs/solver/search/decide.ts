/**
 * Decides a problem by iterative widening: ever wider beam searches in both directions.
 * @module
 */
import { bitboardOf, isLarge } from '../bitboard';
import { PagodaCache, pagodaCachesFor } from '../pruning/pagoda-cache';
import { isWorthProbing, probe } from '../pruning/probe';
import type { SearchProblem } from '../search-problem';
import {
  afterFirstJump,
  backwardSpace,
  forwardSpace,
  jumpsUpToSymmetry,
  type TargetedSpace,
} from '../search-space';
import type { WorkCounter } from '../work';
import { beamSearch, MAX_BEAM_WIDTH, type BeamOptions, type BeamResult } from './beam';
import { distanceScorer, PriceScorer } from './scorer';

/** Unpruned beams of these widths find most wins before any costly setup. */
const QUICK_WIDTHS = [16, 64, 256];
/** The steps can be large, because an exhaustive search uses only the width that it needs. */
const WIDTHS = [64, 512, 4096, 65_536, MAX_BEAM_WIDTH];
/** A backward search proves a loss in far fewer positions, so the forward beam is this much narrower. */
const FORWARD_DIVISOR = 8;
/** On a large board, both directions get half the width. */
const LARGE_BOARD_DIVISOR = 2;
/** From this width on, a pagoda cache for each possible last hole repays its setup. */
const MIN_PRUNED_WIDTH = 4096;

/** Creates a space's pagoda cache, and removes the starts that it rules out. */
function withPruning(
  space: TargetedSpace,
  countWork: WorkCounter,
): { space: TargetedSpace; caches: PagodaCache[] } {
  const cache = new PagodaCache(space, countWork);
  const starts = space.starts.filter(({ pegs }) => !cache.rulesOut(bitboardOf(pegs), 0));
  return { space: { ...space, starts }, caches: [cache] };
}

/** A win, a proof that there is none, or else the longest line that was found. */
export function decide(problem: SearchProblem, countWork: WorkCounter): BeamResult {
  const { goals } = problem;
  let best: BeamResult = { jumps: [], won: false, exhaustive: false, positions: 0 };
  /** Runs a beam search. Returns whether the problem is decided or the budget is spent. */
  function runBeam(options: Omit<BeamOptions, 'countWork'>): boolean {
    const result = beamSearch({ ...options, countWork });
    const isLonger = !options.space.isBackward && result.jumps.length > best.jumps.length;
    const { jumps } = result.won || isLonger ? result : best;
    best = { ...result, jumps, positions: best.positions + result.positions };
    return result.won || result.exhaustive || countWork(0);
  }

  const space = forwardSpace(problem);
  const scorer = distanceScorer(space);
  if (QUICK_WIDTHS.some((width) => runBeam({ space, width, scorer }))) return best;

  const firstJumps = jumpsUpToSymmetry(problem, [problem.pegs, problem.finish ?? []]);
  let backward = withPruning(afterFirstJump({ ...backwardSpace(problem), firstJumps }), countWork);
  const forwardDivisor = isLarge(problem.tables) ? LARGE_BOARD_DIVISOR : FORWARD_DIVISOR;
  const backwardDivisor = isLarge(problem.tables) ? LARGE_BOARD_DIVISOR : 1;
  let isProbed = false;
  let caches: PagodaCache[] | undefined;
  for (const width of WIDTHS) {
    if (!isProbed && isWorthProbing(backward.space, width)) {
      if (backward.space.starts.length)
        backward = withPruning(probe(backward.space, countWork), countWork);
      isProbed = true;
    }
    const backwardScorer = new PriceScorer(backward.space, goals);
    if (runBeam({ ...backward, width: width / backwardDivisor, scorer: backwardScorer })) break;
    const isPruned = problem.finish || width >= MIN_PRUNED_WIDTH;
    if (isPruned) caches ??= pagodaCachesFor(space, goals, countWork);
    const forwardScorer = new PriceScorer(space, goals);
    if (runBeam({ space, caches, width: width / forwardDivisor, scorer: forwardScorer })) break;
  }
  return best;
}
