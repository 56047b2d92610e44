/**
 * The beam search's heuristics. Lower is better, and only differences at the same depth matter.
 * @module
 */
import { bitboardOf, distancesFrom, hasPeg, rowOf, type BoardTables } from '../bitboard';
import type { SearchSpace } from '../search-space';
import { STEPS_PER_POSITION } from '../work';
import { SCORE, type Frontier } from './frontier';
import { ShadowPrices } from './shadow-prices';

/** Scores children incrementally from their parent. */
export interface Scorer {
  /** Updates the frontier's scores before it is expanded. Returns the work done. */
  refit?(frontier: Frontier): number;
  /** Scores a position from scratch. */
  total(pegs: readonly number[]): number;
  /** Takes the position at `at` as the parent. */
  setParent(store: Int32Array, at: number): void;
  /** What a jump adds to the parent's score. */
  change(jump: number): number;
}

/** A cost for each peg, less a bonus for each pair of adjacent pegs. */
class PairScorer implements Scorer {
  protected readonly costs: Int32Array;
  /** How many of the parent's pegs are next to each hole, in 4 bits a hole. */
  private readonly counts = new Int32Array(16);

  constructor(
    protected readonly tables: BoardTables,
    protected readonly pairBonus: number,
    costs: readonly number[],
  ) {
    this.costs = Int32Array.from(costs);
  }

  total(pegs: readonly number[]): number {
    this.setParent(bitboardOf(pegs), 0);
    // Each pair is counted from both ends, so count each cost twice too and halve the sum.
    return pegs.reduce((sum, hole) => sum + this.costs[hole] + this.costOf(hole), 0) >> 1;
  }

  setParent(store: Int32Array, at: number): void {
    const { counts } = this;
    const { neighbourCounts, holes } = this.tables;
    const bytes = (holes + 7) >> 3;
    for (let word = 0; word < bytes; word++) counts[word] = 0;
    for (let byte = 0; byte < bytes; byte++) {
      const row = rowOf(store, at, byte) * bytes;
      for (let word = 0; word < bytes; word++) counts[word] += neighbourCounts[row + word];
    }
  }

  change(jump: number): number {
    const { from, over, to } = this.tables;
    return this.costOf(to[jump]) - this.costOf(from[jump]) - this.costOf(over[jump]);
  }

  private costOf(hole: number): number {
    return this.costs[hole] - this.pairBonus * ((this.counts[hole >> 3] >> ((hole & 7) << 2)) & 15);
  }
}

/** The bonus, in units of squared distance, for an adjacent pair and for a peg on the finish. */
const CLOSENESS_BONUS = 8;

/** A cheap scorer, for forward search only, that prefers pegs near the finish or the middle. */
export function distanceScorer({ board, tables, target }: SearchSpace): Scorer {
  const distances = distancesFrom(board, target?.map((hole) => board.points[hole]) ?? board.points);
  for (const hole of target ?? []) distances[hole] -= CLOSENESS_BONUS;
  return new PairScorer(tables, CLOSENESS_BONUS, distances.map(Math.round));
}

/** Converts a shadow price to a score. */
const PRICE_SCALE = 32;
const PAIR_BONUS = 24;
/** Prices are fitted to the mean of at most this many positions of a frontier. */
const MAX_SAMPLE = 64;
const FIRST_ROUNDS = 60;
const LATER_ROUNDS = 12;

/** Scores pegs by their shadow prices, which are refitted at each depth. */
export class PriceScorer extends PairScorer {
  private readonly prices: ShadowPrices;
  /** The mean number of pegs on each hole at the end. */
  private readonly meanTarget: Float64Array;
  private readonly fixed: number[];
  private rounds = FIRST_ROUNDS;

  /** If the space has no target, the prices aim at the mean of the `goals`. */
  constructor(space: SearchSpace, goals: readonly number[][]) {
    // Backwards, the real pegs are the empty holes. This cost makes the bonus count their pairs.
    const fixed = space.tables.degrees.map((degree) =>
      space.isBackward ? PAIR_BONUS * degree : 0,
    );
    super(space.tables, PAIR_BONUS, fixed);
    this.fixed = fixed;
    this.prices = new ShadowPrices(space);
    this.meanTarget = new Float64Array(space.tables.holes);
    const ends = space.target ? [space.target] : goals;
    for (const hole of ends.flat()) this.meanTarget[hole] += 1 / ends.length;
  }

  /** Fits the prices to a sample of the frontier. Returns the work done. */
  refit({ store, count, stride, words }: Frontier): number {
    const { costs, rounds } = this;
    const sample = Math.min(count, MAX_SAMPLE);
    const change = this.meanTarget.map((peg) => -peg);
    for (let index = 0; index < sample; index++) {
      const at = Math.floor((index * count) / sample) * stride;
      for (let hole = 0; hole < costs.length; hole++)
        change[hole] += +hasPeg(store, at, hole) / sample;
    }
    this.prices.refine(change, rounds);
    this.rounds = LATER_ROUNDS;
    const rises = costs.map(
      (cost, hole) => Math.round(this.fixed[hole] - PRICE_SCALE * this.prices.values[hole]) - cost,
    );
    rises.forEach((rise, hole) => (costs[hole] += rise));
    for (let at = 0; at < count * stride; at += stride) {
      let rise = 0;
      for (let hole = 0; hole < costs.length; hole++)
        rise += rises[hole] * +hasPeg(store, at, hole);
      store[at + words + SCORE] += rise;
    }
    return (16 * rounds * this.tables.jumps) / STEPS_PER_POSITION;
  }
}
