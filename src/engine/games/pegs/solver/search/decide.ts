/**
 * Decides a problem by ever wider beam searches in both directions. Open boards are passed on to
 * `open-board.ts`.
 * @module
 */
import { bitboardOf, isLarge } from '../bitboard';
import { isLostAfterOpenings } from '../pruning/openings';
import { PagodaCache, pagodaCachesFor } from '../pruning/pagoda-cache';
import { isWorthProbing, probe } from '../pruning/probe';
import type { SearchProblem } from '../search-problem';
import { endingsOf, forwardSpace, type TargetedSpace } from '../search-space';
import type { WorkCounter } from '../work';
import { MAX_BEAM_WIDTH, type SearchResult } from './beam';
import { learnedScorerOf, searchOpenBoard } from './open-board';
import { Recorder } from './recorder';
import { distanceScorer, PriceScorer } from './scorer';

/** Unpruned beams of these widths find most wins before any costly setup. */
const QUICK_WIDTHS = [16, 64, 256];
/** The widths can grow fast, because an exhaustive search uses only the width that it needs. */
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

/** Widens both directions together, scored by shadow prices. */
function widen(problem: SearchProblem, countWork: WorkCounter, recorder: Recorder): void {
  const { goals } = problem;
  const space = forwardSpace(problem);
  let backward = withPruning(endingsOf(problem), countWork);
  const forwardDivisor = isLarge(problem.tables) ? LARGE_BOARD_DIVISOR : FORWARD_DIVISOR;
  const backwardDivisor = isLarge(problem.tables) ? LARGE_BOARD_DIVISOR : 1;
  let isProbed = false;
  let caches: PagodaCache[] | undefined;
  for (const width of WIDTHS) {
    if (!isProbed && isWorthProbing(backward.space, width)) {
      if (backward.space.starts.length) {
        const probed = probe(backward.space, countWork);
        if (probed.starts.length && isLostAfterOpenings(problem, countWork)) probed.starts = [];
        backward = withPruning(probed, countWork);
      }
      isProbed = true;
    }
    const backwardScorer = new PriceScorer(backward.space, goals);
    if (
      recorder.runBeam({
        ...backward,
        countWork,
        width: width / backwardDivisor,
        scorer: backwardScorer,
      })
    )
      break;
    const isPruned = problem.finish || width >= MIN_PRUNED_WIDTH;
    if (isPruned) caches ??= pagodaCachesFor(space, goals, countWork);
    const forwardScorer = new PriceScorer(space, goals);
    if (
      recorder.runBeam({
        countWork,
        space,
        caches,
        width: width / forwardDivisor,
        scorer: forwardScorer,
      })
    )
      break;
  }
}

/** A win, a proof that there is none, or else the longest line that was found. */
export function decide(problem: SearchProblem, countWork: WorkCounter): SearchResult {
  const recorder = new Recorder(countWork);
  const space = forwardSpace(problem);
  const scorer = distanceScorer(space);
  if (QUICK_WIDTHS.some((width) => recorder.runBeam({ space, width, scorer, countWork })))
    return recorder.best;
  // The networks are trained to leave one peg anywhere.
  const learned = problem.finish ? undefined : learnedScorerOf(problem.board);
  if (learned) searchOpenBoard(problem, learned, countWork, recorder);
  else widen(problem, countWork, recorder);
  return recorder.best;
}
