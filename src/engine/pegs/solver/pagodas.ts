/**
 * Pagoda functions: weights whose sum over the pegs no jump raises. A position whose sum is
 * below a hole's weight can never end on that hole.
 * @module
 */
import { finishingHoles, type Board } from '../board';
import type { Position } from '../../game';
import { CHUNK, chunkSums, perBoard } from './bits';

/** Tells from a position's halves that it cannot come down to one peg. */
export type Hopeless = (low: number, high: number) => boolean;

/** The board's pagodas in every orientation. */
export function pagodasOf(board: Board): number[][] {
  const turned = (board.pagodas ?? []).flatMap((text) => {
    const weights = text.split(/[ /]+/).map(Number);
    return board.symmetries.map((image) => image.map((index) => weights[index]));
  });
  return [...new Map(turned.map((weights) => [weights.join(), weights])).values()];
}

const tablesOf = perBoard((board) =>
  pagodasOf(board).map((weights) => ({ weights, sums: chunkSums(weights) })),
);

/** The test for positions that follow from `start`, if the board has pagodas. */
export function hopelessTest(board: Board, start: Position): Hopeless | undefined {
  const holes = finishingHoles(board, start);
  const pagodas = tablesOf(board).map(({ weights, sums }) => {
    const needs = Int32Array.from(holes, (hole) => weights[hole - 1]);
    return { sums, needs, most: Math.max(...needs) };
  });
  if (!pagodas.length) return undefined;
  const allHoles = (1 << holes.length) - 1;
  return (low, high) => {
    let ruledOut = 0;
    for (const { sums, needs, most } of pagodas) {
      const sum =
        sums[low & 0xfff] +
        sums[CHUNK + (low >> 12)] +
        sums[2 * CHUNK + (high & 0xfff)] +
        sums[3 * CHUNK + (high >> 12)];
      if (sum >= most) continue;
      for (let hole = 0; hole < needs.length; hole++) if (sum < needs[hole]) ruledOut |= 1 << hole;
      if (ruledOut === allHoles) return true;
    }
    return false;
  };
}
