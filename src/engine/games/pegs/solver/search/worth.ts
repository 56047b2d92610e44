/**
 * What a peg on each hole is worth to a search: about the logarithm of how many more ways it gives
 * to reach the target. These are the prices at which each jump, played e^-(what it spends) times,
 * adds up to the change that is needed: the spread of jumps with the greatest entropy.
 * @module
 */
import { isLarge } from '../bits';
import type { Route } from '../route';

/** Pulls each worth towards 0, which keeps it finite where the target is out of reach. */
const PULL = 0.02;
/** Forwards on a large board, that also stops far pegs from being left behind. */
const STRONG_PULL = 0.5;

/** The worths for one route, refined as the search moves on. */
export class Worth {
  readonly values: Float64Array;
  /** How often each jump is played at these worths. */
  private readonly rates: Float64Array;
  private readonly pull: number;
  private readonly taking: number[][];
  private readonly giving: number[][];

  constructor({ tables, jumps, isBackward }: Route) {
    this.pull = isLarge(tables) && !isBackward ? STRONG_PULL : PULL;
    this.values = new Float64Array(tables.holes);
    this.rates = new Float64Array(tables.jumps).fill(1);
    this.taking = Array.from(this.values, () => []);
    this.giving = Array.from(this.values, () => []);
    for (const jump of jumps) {
      this.taking[tables.from[jump]].push(jump);
      this.taking[tables.over[jump]].push(jump);
      this.giving[tables.to[jump]].push(jump);
    }
  }

  /** Moves the worths towards those that take `change` off the board, a hole at a time. */
  refine(change: Float64Array, rounds: number): void {
    const { values, rates, pull } = this;
    for (let round = 0; round < rounds; round++) {
      for (let hole = 0; hole < values.length; hole++) {
        const taking = this.taking[hole];
        const giving = this.giving[hole];
        let taken = 0;
        let given = 0;
        for (let at = 0; at < taking.length; at++) taken += rates[taking[at]];
        for (let at = 0; at < giving.length; at++) given += rates[giving[at]];
        const newton =
          (taken - given - change[hole] - pull * values[hole]) / (taken + given + pull);
        const step = Math.max(-1, Math.min(1, newton));
        // All but e^step, and unlike Math.exp the same on every machine.
        const factor = (12 + step * (6 + step)) / (12 - step * (6 - step));
        values[hole] += step;
        for (let at = 0; at < taking.length; at++) rates[taking[at]] /= factor;
        for (let at = 0; at < giving.length; at++) rates[giving[at]] *= factor;
      }
    }
  }
}
