/**
 * Decides a problem by ever wider beam searches in both directions or, on an open board, by beams,
 * repair and branch and cut.
 * @module
 */
import networks from '../../../../../../data/networks.json';
import { seeded } from '../../../../core/random';
import type { Board } from '../../board/board';
import { namedBoard } from '../../board/named';
import { bitboardOf, isLarge, memoisePerBoard } from '../bitboard';
import { BranchAndCut } from '../integer/branch-and-cut';
import { isLostAfterOpenings } from '../pruning/openings';
import { PagodaCache, pagodaCachesFor } from '../pruning/pagoda-cache';
import { isWorthProbing, probe } from '../pruning/probe';
import type { SearchProblem } from '../search-problem';
import { endingsOf, forwardSpace, type TargetedSpace } from '../search-space';
import { withWorkLimit, type WorkCounter } from '../work';
import { type BeamOptions, type BeamResult, beamSearch, MAX_BEAM_WIDTH } from './beam';
import { repair } from './repair';
import { distanceScorer, PriceScorer, type Scorer } from './scorer';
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
const NEAR_WIN_JUMPS = 1;
/** Branch and cut is far from a proof while it has ruled out less than this share of the endings. */
const FAR_FROM_PROOF = 0.03;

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

/** The searches of one problem. A run returns true if the problem is decided or the budget is spent. */
interface Searches {
  runBeam: (options: BeamOptions) => boolean;
  /** Repairs the longest line so far. */
  runRepair: (scorer: Scorer, maxWork: number) => boolean;
  /** Takes in the result of any other search. */
  record: (result: BeamResult, isBackward: boolean) => boolean;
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

/**
 * Takes turns between forward searches with a learned scorer, which find most wins, and branch and
 * cut, which proves losses and finds the wins that leave the least freedom. `runForward` takes a
 * width, and the others take an amount of work. The coach's usual 850 ms run out during
 * `runProof(8_000_000)`, so the later steps are for callers that wait longer.
 */
function searchOpenBoard(
  problem: SearchProblem,
  learned: Scorer,
  countWork: WorkCounter,
  { runBeam, runRepair, record, isNearWin }: Searches,
): void {
  const space = forwardSpace(problem);
  const runForward = (width: number): boolean =>
    runBeam({ space, scorer: learned, countWork, width });
  if (runForward(64)) return;
  const branchAndCut = new BranchAndCut(endingsOf(problem), countWork);
  const runProof = (maxWork: number): boolean => record(branchAndCut.run(maxWork), true);
  const isWinLikely = (): boolean => isNearWin() && branchAndCut.progress < FAR_FROM_PROOF;
  const steps = [
    () => runProof(100_000),
    () => runForward(384),
    () => runProof(300_000),
    () => isNearWin() && runRepair(learned, 300_000),
    () => runProof(1_000_000),
    () => isWinLikely() && runForward(1024),
    () => isWinLikely() && runRepair(learned, 1_200_000),
    () => runProof(8_000_000),
    () => runForward(4096),
    () => runRepair(learned, 3_000_000),
    () => runProof(30_000_000),
    () => runForward(16_384),
    () => runProof(Infinity),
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
  if (learned)
    searchOpenBoard(problem, learned, countWork, { runBeam, runRepair, record, isNearWin });
  else widen(problem, countWork, runBeam);
  return best;
}
