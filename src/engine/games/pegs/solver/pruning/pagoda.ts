/**
 * A pagoda function gives each hole a weight, such that no jump raises the pegs' total. A position
 * that weighs less than the target is therefore lost. Pruning uses only integer weights, so that a
 * floating-point error in the simplex cannot cause a wrong verdict.
 * @module
 */
import type { BoardTables } from '../bitboard';
import type { Column } from './basis';

/** Weights stay near or below this, so that sums along an arm's paths cannot overflow. */
const MAX_WEIGHT = 10_000;

/** Rounding can lower a jump's weight loss by 1.5. Adding this to every weight makes up for it. */
const ROUNDING_MARGIN = 2;

/** Scales weights to the smallest integers in the same ratios, or rounds if those are too large. */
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

/** The denominator of a fraction close to `value`, found by continued fractions. */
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

/** A jump as a simplex column: the number of pegs that it takes off each hole. */
export function columnOf({ from, over, to }: BoardTables, jump: number): Column {
  return [from[jump], 1, over[jump], 1, to[jump], -1];
}

/** How much a jump lowers the total weight. Under a pagoda function this is never negative. */
export function weightLoss(
  { from, over, to }: BoardTables,
  weights: Int32Array,
  jump: number,
): number {
  return weights[from[jump]] + weights[over[jump]] - weights[to[jump]];
}

/** By hole: how many more pegs a line from `start` to `target` takes off the hole than it puts on. */
export function surplusOf(
  { holes }: BoardTables,
  start: readonly number[],
  target: readonly number[],
): Int32Array {
  const surplus = new Int32Array(holes);
  for (const hole of start) surplus[hole]++;
  for (const hole of target) surplus[hole]--;
  return surplus;
}

/** The surplus that is left for the other jumps of a line that plays `jump`. */
export function surplusWithout(
  { from, over, to }: BoardTables,
  surplus: Int32Array,
  jump: number,
): Int32Array {
  const rest = surplus.slice();
  rest[from[jump]]--;
  rest[over[jump]]--;
  rest[to[jump]]++;
  return rest;
}

/** The weight that a line with this surplus takes off the board. */
export function surplusWeight(weights: Int32Array, surplus: Int32Array): number {
  let total = 0;
  for (let hole = 0; hole < surplus.length; hole++) total += weights[hole] * surplus[hole];
  return total;
}
