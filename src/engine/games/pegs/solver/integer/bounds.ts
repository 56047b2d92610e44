/**
 * What the search learns each time that a linear programme has no solution: a pagoda function that
 * also counts landmarks. It is checked in integers, so a floating-point error cannot cause a wrong
 * verdict, and it goes on to ban jumps in other subproblems.
 * @module
 */
import type { BoardTables } from '../bitboard';
import { surplusWeight, weightLoss } from '../pruning/pagoda';
import { isDue, type Landmark } from './landmark';
import type { Subproblem } from './subproblem';

/** How many bounds are remembered. */
const MAX_BOUNDS = 300;
/**
 * A certificate is scaled until its largest weight is this, and then rounded. These certificates
 * often hold by a hair, so they need far finer steps than `integerWeights` gives.
 */
const MAX_WEIGHT = 2 ** 24;
/**
 * Added to every weight, which raises every jump's cost by this much. That makes up for rounding
 * three weights and up to 60 prices. Where it does not, `learn` rejects the bound.
 */
const ROUNDING_MARGIN = 32;

/**
 * Says that the costs of a win's free jumps add up to at most an allowance. A jump costs the weight
 * that it takes off the board, less the prices of the landmarks that it is in. The allowance is the
 * weight that the free jumps must take off, less the prices of the landmarks that are due. The
 * bound holds because the free jumps take off exactly that weight, and include a member of each due
 * landmark. (`subproblem.ts` defines free jumps, and `landmark.ts` says when a landmark is due.)
 */
interface Bound {
  /** By hole. */
  weights: Int32Array;
  /** All prices are above 0. */
  priced: { landmark: Landmark; price: number }[];
  /** By jump. */
  costs: Float64Array;
  /** The jumps that cost less than 0. The bound is of use only where all of them are banned. */
  negative: number[];
}

function isUsable({ negative }: Bound, { isBanned }: Subproblem): boolean {
  return negative.every((jump) => isBanned[jump]);
}

function allowanceOf({ weights, priced }: Bound, subproblem: Subproblem): number {
  let allowance = surplusWeight(weights, subproblem.surplus);
  for (const { landmark, price } of priced) if (isDue(landmark, subproblem)) allowance -= price;
  return allowance;
}

/** The most recent bounds of one search. */
export class Bounds {
  /**
   * By jump: the largest share of an allowance that the jump would use up, at the last call of
   * `propagate`. Forcing a jump with a large share leaves little for the others.
   */
  readonly shares: Float64Array;
  private readonly bounds: Bound[] = [];

  constructor(private readonly tables: BoardTables) {
    this.shares = new Float64Array(tables.jumps);
  }

  /**
   * Rounds the simplex's certificate: a weight for each hole, and then one for each of `landmarks`.
   * Returns whether the result rules out the subproblem, and if so remembers it.
   */
  learn(
    certificate: Float64Array,
    landmarks: readonly Landmark[],
    subproblem: Subproblem,
  ): boolean {
    const { tables } = this;
    const rows = certificate.subarray(0, tables.holes + landmarks.length);
    const scale = MAX_WEIGHT / rows.reduce((max, weight) => Math.max(max, Math.abs(weight)), 0);
    const weights = new Int32Array(tables.holes).map(
      (_, hole) => Math.round(scale * rows[hole]) + ROUNDING_MARGIN,
    );
    const priced = landmarks
      .map((landmark, at) => ({ landmark, price: Math.round(-scale * rows[tables.holes + at]) }))
      .filter(({ price }) => price > 0);
    const costs = new Float64Array(tables.jumps).map((_, jump) =>
      weightLoss(tables, weights, jump),
    );
    for (const { landmark, price } of priced)
      for (const jump of landmark.members) costs[jump] -= price;
    const negative = tables.allJumps.filter((jump) => costs[jump] < 0);
    const bound = { weights, priced, costs, negative };
    if (!isUsable(bound, subproblem)) return false;
    if (allowanceOf(bound, subproblem) >= 0) return false;
    if (this.bounds.unshift(bound) > MAX_BOUNDS) this.bounds.pop();
    return true;
  }

  /** Bans the jumps that cost more than an allowance. Returns false if the subproblem has no win. */
  propagate(subproblem: Subproblem): boolean {
    const { isBanned } = subproblem;
    const { shares } = this;
    shares.fill(0);
    // A ban can make another bound usable, so the skipped bounds are tried again until a pass
    // uses none of them.
    for (let waiting = this.bounds, before = Infinity; waiting.length < before;) {
      before = waiting.length;
      const unused: Bound[] = [];
      for (const bound of waiting) {
        if (!isUsable(bound, subproblem)) {
          unused.push(bound);
          continue;
        }
        const allowance = allowanceOf(bound, subproblem);
        if (allowance < 0) return false;
        const { costs } = bound;
        const sharePerCost = 1 / (allowance + 1);
        for (let jump = 0; jump < costs.length; jump++) {
          if (costs[jump] > allowance) isBanned[jump] = 1;
          else if (costs[jump] * sharePerCost > shares[jump])
            shares[jump] = costs[jump] * sharePerCost;
        }
      }
      waiting = unused;
    }
    return true;
  }
}
