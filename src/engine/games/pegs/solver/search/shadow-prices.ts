/**
 * What a peg on each hole is worth to a search: about the logarithm of how many more ways it gives
 * to reach the target. These are the prices at which each jump, played e^-(what it spends) times,
 * adds up to the change that is needed: the spread of jumps with the greatest entropy.
 * @module
 */
import { isLarge } from '../bitboard';
import type { SearchSpace } from '../search-space';

/** Pulls each worth towards 0, which keeps it finite where the target is out of reach. */
const REGULARISATION = 0.02;
/** Forwards on a large board, that also stops far pegs from being left behind. */
const STRONG_REGULARISATION = 0.5;

/** The worths for one route, refined as the search moves on. */
export class ShadowPrices {
  readonly values: Float64Array;
  /** How often each jump is played at these worths. */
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

  /** Moves the worths towards those that take `change` off the board, a hole at a time. */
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
        // All but e^step, and unlike Math.exp the same on every machine.
        const factor = (12 + step * (6 + step)) / (12 - step * (6 - step));
        values[hole] += step;
        for (let at = 0; at < emptying.length; at++) rates[emptying[at]] /= factor;
        for (let at = 0; at < filling.length; at++) rates[filling[at]] *= factor;
      }
    }
  }
}
