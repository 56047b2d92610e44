/**
 * Pagoda functions: weights on the holes, whose sum over the pegs no jump raises.
 * Here the simplex's suggestions become whole numbers, and all that prunes is worked out from those.
 * @module
 */
import type { Tables } from '../bits';
import type { Column } from './simplex';

/** No weight is much larger, so that no sum along a limb can overflow. */
const LARGEST = 10_000;

/** Rounding can take 1.5 off what a jump spends, and this much on every hole puts it back. */
const MARGIN = 2;

/** The smallest whole numbers in the same proportions or, if those are too large, nearly so. */
export function wholeWeights(rough: Float64Array): Int32Array {
  const largest = rough.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
  let scale = 1;
  for (let hole = 0; hole < rough.length && scale * largest < LARGEST; hole++) {
    scale *= denominatorOf(rough[hole] * scale);
  }
  const margin = scale * largest < LARGEST ? 0 : MARGIN;
  if (margin) scale = LARGEST / largest;
  return new Int32Array(rough.map((weight) => Math.round(weight * scale) + margin));
}

/** By continued fractions. */
function denominatorOf(value: number): number {
  let before = 0;
  let now = 1;
  for (let rest = value; now < LARGEST;) {
    if (Math.abs(value * now - Math.round(value * now)) < 1e-5) break;
    rest = 1 / (rest - Math.floor(rest));
    [before, now] = [now, Math.floor(rest) * now + before];
  }
  return now;
}

/** A jump as a column: what it takes off each hole. */
export function columnOf({ from, over, to }: Tables, jump: number): Column {
  return [from[jump], 1, over[jump], 1, to[jump], -1];
}

/** What a jump takes off the sum. In a pagoda function it is never below zero. */
export function dropOf({ from, over, to }: Tables, weights: Int32Array, jump: number): number {
  return weights[from[jump]] + weights[over[jump]] - weights[to[jump]];
}
