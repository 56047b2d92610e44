/**
 * The pagodas that a search has found so far. It asks for new ones often while that pays.
 * @module
 */
import { lowestBit } from '../bitboard';
import type { SearchSpace, TargetedSpace } from '../search-space';
import type { WorkCounter } from '../work';
import { PagodaFinder, type PagodaTable } from './pagoda-finder';
import { MAX_PART_HOLES, partitionOf } from './partition';

const MAX_PAGODAS = 64;
/** After a question that finds nothing, this many more positions pass before the next. */
const BACKOFF_STEP = 48;
/** The kills that a new pagoda is credited with, and how all counts fade as new ones come. */
const INITIAL_HITS = 20;
const HIT_DECAY = 0.95;
/** Most boards have no more parts than this, so their sum is written out. */
const UNROLLED_PARTS = 5;

/** Tells positions that cannot reach a route's target. They must follow from its starts. */
export class PagodaCache {
  private readonly finder: PagodaFinder;
  /** For each pattern of each part, a row: its number in each pagoda. */
  private readonly values: Int32Array;
  private readonly hits = new Float64Array(MAX_PAGODAS);
  /** The order in which pagodas are tried. Each kill moves one half way to the front. */
  private readonly order = Int32Array.from(this.hits.keys());
  private readonly partOf: Uint8Array;
  private readonly bitOf: Int32Array;
  private readonly patterns: Int32Array;
  private readonly rows: Int32Array;
  private readonly words: number;
  private count = 0;
  private backoff = 0;
  private wait = 0;

  constructor(space: TargetedSpace, countWork: WorkCounter) {
    const partition = partitionOf(space.board);
    this.finder = new PagodaFinder(space, partition, countWork);
    this.words = space.tables.words;
    this.patterns = new Int32Array(Math.max(partition.all.length, UNROLLED_PARTS));
    this.rows = this.patterns.slice();
    this.values = new Int32Array((this.rows.length << MAX_PART_HOLES) * MAX_PAGODAS);
    this.partOf = new Uint8Array(space.tables.holes);
    this.bitOf = new Int32Array(space.tables.holes);
    partition.all.forEach((holes, part) =>
      holes.forEach((hole, bit) => {
        this.partOf[hole] = part;
        this.bitOf[hole] = 1 << bit;
      }),
    );
  }

  /** Asks about the very next positions, as the first of a pass matter most. */
  resetBackoff(): void {
    this.backoff = this.wait = 0;
  }

  /** Whether the position at `at` is proved unable to reach the target. */
  rulesOut(store: Int32Array, at: number): boolean {
    this.readPatterns(store, at);
    if (this.hasCachedProof()) return true;
    if (--this.wait >= 0) return false;
    const pagoda = this.finder.find(this.patterns);
    this.wait = this.backoff = pagoda ? this.backoff >> 1 : this.backoff + BACKOFF_STEP;
    if (pagoda) this.add(pagoda);
    return pagoda !== undefined;
  }

  private readPatterns(store: Int32Array, at: number): void {
    const { patterns, rows, partOf, bitOf } = this;
    for (let part = 0; part < rows.length; part++) patterns[part] = 0;
    for (let word = 0; word < this.words; word++) {
      for (let bits = store[at + word]; bits; bits &= bits - 1) {
        const hole = 32 * word + lowestBit(bits);
        patterns[partOf[hole]] |= bitOf[hole];
      }
    }
    for (let part = 0; part < rows.length; part++) {
      rows[part] = ((part << MAX_PART_HOLES) + patterns[part]) * MAX_PAGODAS;
    }
  }

  private hasCachedProof(): boolean {
    const { rows, values, count, order } = this;
    const a = rows[0];
    const b = rows[1];
    const c = rows[2];
    const d = rows[3];
    const e = rows[4];
    for (let rank = 0; rank < count; rank++) {
      const k = order[rank];
      let sum = values[a + k] + values[b + k] + values[c + k] + values[d + k] + values[e + k];
      for (let part = UNROLLED_PARTS; part < rows.length; part++) sum += values[rows[part] + k];
      if (sum >= 0) continue;
      this.hits[k]++;
      order[rank] = order[rank >> 1];
      order[rank >> 1] = k;
      return true;
    }
    return false;
  }

  /** Once the pool is full, a pagoda takes the place of the one that has killed least of late. */
  private add(pagoda: PagodaTable): void {
    const { hits, values } = this;
    const slot = this.count < MAX_PAGODAS ? this.count++ : hits.indexOf(Math.min(...hits));
    for (let k = 0; k < hits.length; k++) hits[k] *= HIT_DECAY;
    hits[slot] = INITIAL_HITS;
    pagoda.forEach((numbers, part) => {
      for (let pattern = 0; pattern < numbers.length; pattern++) {
        values[((part << MAX_PART_HOLES) + pattern) * MAX_PAGODAS + slot] = numbers[pattern];
      }
    });
  }
}

/** Forwards to one peg anywhere, each goal needs a pool of its own, so there must be few. */
const MAX_GOALS = 8;

/** The pools that prune a route: one for its target, or else one for each of a few `goals`. */
export function pagodaCachesFor(
  space: SearchSpace,
  goals: readonly number[][],
  countWork: WorkCounter,
): PagodaCache[] {
  const targets = space.target ? [space.target] : goals.length > MAX_GOALS ? [] : goals;
  return targets.map((target) => new PagodaCache({ ...space, target }, countWork));
}
