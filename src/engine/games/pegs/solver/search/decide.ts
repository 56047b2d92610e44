/**
 * Decides a problem by iterative widening: ever wider beam searches in both directions.
 * @module
 */
import networks from '../../../../../../data/networks.json';
import { seeded } from '../../../../core/random';
import type { Board } from '../../board/board';
import { namedBoard } from '../../board/named';
import { bitboardOf, isLarge, memoisePerBoard } from '../bitboard';
import { isLostAfterOpenings } from '../pruning/openings';
import { LARGE_BOARD_SETTINGS, PagodaCache, pagodaCachesFor } from '../pruning/pagoda-cache';
import { isWorthProbing, probe } from '../pruning/probe';
import type { SearchProblem } from '../search-problem';
import { endingsOf, forwardSpace, type TargetedSpace } from '../search-space';
import { withWorkLimit, type WorkCounter } from '../work';
import { type BeamOptions, type BeamResult, beamSearch, MAX_BEAM_WIDTH } from './beam';
import { repair } from './repair';
import { distanceScorer, NO_SCORER, PriceScorer, type Scorer } from './scorer';
import { TupleNetwork } from './tuple-network';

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
/** A line is near a win if it is at most this many jumps short. */
const NEAR_WIN_JUMPS = 2;
/** The work of each limited step on an open board. The time for a verdict ends during `proof`. */
const OPEN_WORK = {
  quickProof: 500_000,
  repair: 300_000,
  proof: 20_000_000,
  longRepair: 2_000_000,
};

/** The trained networks of the large named boards, which `npm run networks` writes. */
const WEIGHTS: Partial<Record<string, number[]>> = networks;

/** A forward scorer that estimates how many pegs will be left, if one was trained on this board. */
export const learnedScorerOf: (board: Board) => Scorer | undefined = memoisePerBoard((board) => {
  const weights = WEIGHTS[namedBoard(board)?.name ?? ''];
  if (!weights) return undefined;
  const network = new TupleNetwork(board);
  network.weights.set(weights);
  return network;
});

/** Creates a space's pagoda cache, and removes the starts that it rules out. */
function withPruning(
  space: TargetedSpace,
  countWork: WorkCounter,
): { space: TargetedSpace; caches: PagodaCache[] } {
  const cache = new PagodaCache(space, countWork);
  const starts = space.starts.filter(({ pegs }) => !cache.rulesOut(bitboardOf(pegs), 0));
  return { space: { ...space, starts }, caches: [cache] };
}

/** The searches of one problem. A run returns whether it is decided or the budget is spent. */
interface Searches {
  runBeam: (options: BeamOptions) => boolean;
  /** Repairs the longest line so far. */
  runRepair: (scorer: Scorer, maxWork: number) => boolean;
  /** Whether the longest line so far is close to a win. If not, the position is most likely lost. */
  isNearWin: () => boolean;
}

/** Widens both directions together, scored by shadow prices. */
function widen(problem: SearchProblem, countWork: WorkCounter, runBeam: Searches['runBeam']): void {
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
    if (runBeam({ ...backward, countWork, width: width / backwardDivisor, scorer: backwardScorer }))
      break;
    const isPruned = problem.finish || width >= MIN_PRUNED_WIDTH;
    if (isPruned) caches ??= pagodaCachesFor(space, goals, countWork);
    const forwardScorer = new PriceScorer(space, goals);
    if (runBeam({ countWork, space, caches, width: width / forwardDivisor, scorer: forwardScorer }))
      break;
  }
}

/** Looks for a win forwards with a learned scorer, and in between for a proof backwards. */
function widenLearned(
  problem: SearchProblem,
  learned: Scorer,
  countWork: WorkCounter,
  { runBeam, runRepair, isNearWin }: Searches,
): void {
  const forward = { space: forwardSpace(problem), scorer: learned, countWork };
  const space = endingsOf(problem);
  let limited = countWork;
  // Finding pagodas is most of a proof's work, and they are kept, so little is lost by a restart.
  let cache: PagodaCache | undefined;
  function runBackward(
    maxWork: number,
    width: number = MAX_BEAM_WIDTH,
    scorer: Scorer = NO_SCORER,
  ): boolean {
    limited = withWorkLimit(countWork, maxWork);
    cache ??= new PagodaCache(space, (work) => limited(work), LARGE_BOARD_SETTINGS);
    return runBeam({ space, scorer, caches: [cache], width, countWork: limited });
  }
  const steps = [
    () => runBeam({ ...forward, width: 64 }),
    () => runBackward(OPEN_WORK.quickProof),
    () => runBeam({ ...forward, width: 384 }),
    () => isNearWin() && runRepair(learned, OPEN_WORK.repair),
    () => isNearWin() && runBeam({ ...forward, width: 2048 }),
    () => runBackward(OPEN_WORK.proof),
    () => runRepair(learned, OPEN_WORK.longRepair),
    () => runBackward(Infinity, 1024, new PriceScorer(space, problem.goals)),
    () => runBeam({ ...forward, width: 16_384 }),
    () => runBackward(Infinity),
  ];
  steps.some((step) => step());
}

/** A win, a proof that there is none, or else the longest line that was found. */
export function decide(problem: SearchProblem, countWork: WorkCounter): BeamResult {
  let best: BeamResult = { jumps: [], won: false, exhaustive: false, positions: 0 };
  const space = forwardSpace(problem);
  function record(result: BeamResult, isBackward: boolean): boolean {
    const isLonger = !isBackward && result.jumps.length > best.jumps.length;
    const { jumps } = result.won || isLonger ? result : best;
    best = { ...result, jumps, positions: best.positions + result.positions };
    return result.won || result.exhaustive || countWork(0);
  }
  function runBeam(options: BeamOptions): boolean {
    return record(beamSearch(options), options.space.isBackward);
  }
  function runRepair(scorer: Scorer, maxWork: number): boolean {
    const options = { space, scorer, countWork: withWorkLimit(countWork, maxWork) };
    return record(repair(options, best.jumps, seeded(String(maxWork))), false);
  }
  const isNearWin = (): boolean => space.length - best.jumps.length <= NEAR_WIN_JUMPS;

  const scorer = distanceScorer(space);
  if (QUICK_WIDTHS.some((width) => runBeam({ space, width, scorer, countWork }))) return best;
  // The networks are trained to leave one peg anywhere.
  const learned = problem.finish ? undefined : learnedScorerOf(problem.board);
  if (learned) widenLearned(problem, learned, countWork, { runBeam, runRepair, isNearWin });
  else widen(problem, countWork, runBeam);
  return best;
}
