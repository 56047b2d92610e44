/**
 * Weights on holes, as the solver's proofs and the lessons use them.
 * @module
 */

/** The total weight of some holes, which are given as indexes from 0. */
export function weigh(weights: ArrayLike<number>, indexes: readonly number[]): number {
  let total = 0;
  for (const index of indexes) total += weights[index];
  return total;
}
