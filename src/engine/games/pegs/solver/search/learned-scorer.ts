/**
 * The trained networks of the large named boards, which `npm run networks` writes.
 * @module
 */
import data from '../../../../../../data/networks.json';
import type { Board } from '../../board/board';
import { namedBoard } from '../../board/named';
import { memoisePerBoard } from '../bitboard';
import type { Scorer } from './scorer';
import { TupleNetwork } from './tuple-network';

const WEIGHTS: Partial<Record<string, number[]>> = data;

/** A forward scorer that estimates how many pegs will be left, if one was trained on this board. */
export const learnedScorerOf: (board: Board) => Scorer | undefined = memoisePerBoard((board) => {
  const weights = WEIGHTS[namedBoard(board)?.name ?? ''];
  if (!weights) return undefined;
  const network = new TupleNetwork(board);
  network.weights.set(weights);
  return network;
});
