/**
 * Pagoda functions: weights whose sum over the pegs no jump raises. A position whose sum is
 * below that of an ending can never reach that ending.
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
  // The last two pegs make a stricter test than the last one, whose hole may weigh nothing.
  const endings = board.jumps.filter((jump) => holes.includes(jump.to));
  const pagodas = tablesOf(board).map(({ weights, sums }) => {
    const needs = Int32Array.from(
      endings,
      ({ from, over }) => weights[from - 1] + weights[over - 1],
    );
    return { sums, needs, most: Math.max(...needs) };
  });
  if (!pagodas.length || endings.length > 30) return undefined;
  const everyEnding = (1 << endings.length) - 1;
  return (low, high) => {
    let ruledOut = 0;
    for (const { sums, needs, most } of pagodas) {
      const sum =
        sums[low & 0xfff] +
        sums[CHUNK + (low >> 12)] +
        sums[2 * CHUNK + (high & 0xfff)] +
        sums[3 * CHUNK + (high >> 12)];
      if (sum >= most) continue;
      for (let at = 0; at < needs.length; at++) if (sum < needs[at]) ruledOut |= 1 << at;
      if (ruledOut === everyEnding) return true;
    }
    return false;
  };
}
