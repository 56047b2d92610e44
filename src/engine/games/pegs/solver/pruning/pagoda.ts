/**
 * Pagoda functions: weights on the holes, whose sum over the pegs no jump raises.
 * Here the simplex's suggestions become whole numbers, and all that prunes is worked out from those.
 * @module
 */
import type { BoardTables } from '../bitboard';
import type { Column } from './simplex';

/** No weight is much larger, so that no sum along a limb can overflow. */
const MAX_WEIGHT = 10_000;

/** Rounding can take 1.5 off what a jump spends, and this much on every hole puts it back. */
const ROUNDING_MARGIN = 2;

/** The smallest whole numbers in the same proportions or, if those are too large, nearly so. */
export function integerWeights(certificate: Float64Array): Int32Array {
  const largest = certificate.reduce((max, weight) => Math.max(max, Math.abs(weight)), 1);
  let scale = 1;
  for (let hole = 0; hole < certificate.length && scale * largest < MAX_WEIGHT; hole++) {
    scale *= denominatorOf(certificate[hole] * scale);
  }
  const margin = scale * largest < MAX_WEIGHT ? 0 : ROUNDING_MARGIN;
  if (margin) scale = MAX_WEIGHT / largest;
  return new Int32Array(certificate.map((weight) => Math.round(weight * scale) + margin));
}

/** By continued fractions. */
function denominatorOf(value: number): number {
  let previous = 0;
  let current = 1;
  for (let rest = value; current < MAX_WEIGHT;) {
    if (Math.abs(value * current - Math.round(value * current)) < 1e-5) break;
    rest = 1 / (rest - Math.floor(rest));
    [previous, current] = [current, Math.floor(rest) * current + previous];
  }
  return current;
}

/** A jump as a column: what it takes off each hole. */
export function columnOf({ from, over, to }: BoardTables, jump: number): Column {
  return [from[jump], 1, over[jump], 1, to[jump], -1];
}

/** What a jump takes off the sum. In a pagoda function it is never below zero. */
export function weightLoss(
  { from, over, to }: BoardTables,
  weights: Int32Array,
  jump: number,
): number {
  return weights[from[jump]] + weights[over[jump]] - weights[to[jump]];
}
