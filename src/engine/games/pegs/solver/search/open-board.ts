/**
 * Decides a position on an open board, where the last peg may finish anywhere.
 * @module
 */
import networks from '../../../../../../data/networks.json';
import { seeded } from '../../../../core/random';
import type { Board } from '../../board/board';
import { namedBoard } from '../../board/named';
import { memoisePerBoard } from '../bitboard';
import { BranchAndCut } from '../integer/branch-and-cut';
import type { SearchProblem } from '../search-problem';
import { endingsOf, forwardSpace } from '../search-space';
import { withWorkLimit, type WorkCounter } from '../work';
import type { Recorder } from './recorder';
import { repair } from './repair';
import type { Scorer } from './scorer';
import { TupleNetwork } from './tuple-network';

/** Branch and cut is far from a proof while it has ruled out less than this share of the endings. */
const FAR_FROM_PROOF = 0.1;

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

/**
 * Takes turns between forward searches with a learned scorer, which find most wins, and branch and
 * cut, which proves losses and finds the wins that leave the least freedom. `runForward` takes a
 * width, and the others take an amount of work. The coach's usual 850 ms run out before
 * `runProof(8_000_000)` ends, so the later steps are for callers that wait longer.
 */
export function searchOpenBoard(
  problem: SearchProblem,
  learned: Scorer,
  countWork: WorkCounter,
  recorder: Recorder,
): void {
  const space = forwardSpace(problem);
  const runForward = (width: number): boolean =>
    recorder.runBeam({ space, scorer: learned, countWork, width });
  if (runForward(64)) return;
  const branchAndCut = new BranchAndCut(endingsOf(problem), countWork);
  const runProof = (maxWork: number): boolean => recorder.record(branchAndCut.run(maxWork), true);
  function runRepair(maxWork: number): boolean {
    const options = { space, scorer: learned, countWork: withWorkLimit(countWork, maxWork) };
    return recorder.record(repair(options, recorder.best.jumps, seeded(String(maxWork))), false);
  }
  /** How many jumps the longest line so far is short of a win. */
  const jumpsShort = (): number => space.length - recorder.best.jumps.length;
  const isWinLikely = (): boolean => jumpsShort() <= 2 && branchAndCut.progress < FAR_FROM_PROOF;
  const steps = [
    () => runProof(100_000),
    () => runForward(384),
    () => runProof(300_000),
    () => jumpsShort() === 1 && runRepair(300_000),
    () => runProof(1_000_000),
    () => isWinLikely() && runForward(1024),
    () => isWinLikely() && runRepair(1_200_000),
    () => isWinLikely() && runForward(4096),
    () => runProof(8_000_000),
    () => runForward(8192),
    () => runRepair(3_000_000),
    () => runProof(30_000_000),
    () => runForward(32_768),
    () => runProof(Infinity),
  ];
  steps.some((step) => step());
}
