/**
 * A shadow price for each hole: roughly the logarithm of how many times more ways to the target a
 * peg there gives. If each jump is played exp(-its loss in price) times, the jumps add up to the
 * change that is needed. So the prices are the Lagrange multipliers of the maximum-entropy mix of
 * jumps.
 * @module
 */
import { isLarge } from '../bitboard';
import type { SearchSpace } from '../search-space';

/** L2 regularisation, which keeps the prices finite when the target is out of reach. */
const REGULARISATION = 0.02;
/** Forwards on a large board, a stronger value also keeps distant pegs from being stranded. */
const STRONG_REGULARISATION = 0.5;

/** The prices for one search space, refined as the search goes deeper. */
export class ShadowPrices {
  readonly values: Float64Array;
  /** How often each jump is played at the current prices. */
  private readonly rates: Float64Array;
  private readonly regularisation: number;
  private readonly emptying: number[][];
  private readonly filling: number[][];

  constructor({ tables, jumps, isBackward }: SearchSpace) {
    this.regularisation = isLarge(tables) && !isBackward ? STRONG_REGULARISATION : REGULARISATION;
    this.values = new Float64Array(tables.holes);
    this.rates = new Float64Array(tables.jumps).fill(1);
    this.emptying = Array.from(this.values, () => []);
    this.filling = Array.from(this.values, () => []);
    for (const jump of jumps) {
      this.emptying[tables.from[jump]].push(jump);
      this.emptying[tables.over[jump]].push(jump);
      this.filling[tables.to[jump]].push(jump);
    }
  }

  /** Coordinate descent, by Newton steps, towards the prices at which the jumps remove `change`. */
  refine(change: Float64Array, rounds: number): void {
    const { values, rates, regularisation } = this;
    for (let round = 0; round < rounds; round++) {
      for (let hole = 0; hole < values.length; hole++) {
        const emptying = this.emptying[hole];
        const filling = this.filling[hole];
        let outflow = 0;
        let inflow = 0;
        for (let at = 0; at < emptying.length; at++) outflow += rates[emptying[at]];
        for (let at = 0; at < filling.length; at++) inflow += rates[filling[at]];
        const newton =
          (outflow - inflow - change[hole] - regularisation * values[hole]) /
          (outflow + inflow + regularisation);
        const step = Math.max(-1, Math.min(1, newton));
        // Padé approximation of exp(step). Unlike Math.exp, it gives the same result on every
        // machine.
        const factor = (12 + step * (6 + step)) / (12 - step * (6 - step));
        values[hole] += step;
        for (let at = 0; at < emptying.length; at++) rates[emptying[at]] /= factor;
        for (let at = 0; at < filling.length; at++) rates[filling[at]] *= factor;
      }
    }
  }
}
