/**
 * Pagoda pruning. Testing a known pagoda function is cheap and finding one is costly, so the most
 * useful are cached, and the finder is called less often while it keeps failing.
 * @module
 */
import { lowestBit } from '../bitboard';
import type { SearchSpace, TargetedSpace } from '../search-space';
import type { WorkCounter } from '../work';
import { PagodaFinder, type PagodaTable } from './pagoda-finder';
import { MAX_PART_HOLES, partitionOf } from './partition';

// The pars of daily puzzles depend on the next four values.
const MAX_PAGODAS = 64;
/** Whenever a pagoda is added, all counts of hits are multiplied by this. */
const HIT_DECAY = 0.95;
/** After each failure, the finder skips this many more positions. Each success halves the number. */
const BACKOFF_STEP = 48;
/** A new pagoda starts with this many hits. */
const INITIAL_HITS = 20;
/** Most boards have at most this many parts, so the loop over them is unrolled for speed. */
const UNROLLED_PARTS = 5;

/** Rules out positions, reached from a space's starts, that cannot reach its target. */
export class PagodaCache {
  private readonly finder: PagodaFinder;
  /** A row for each pattern of each part, holding its value in each pagoda. */
  private readonly values: Int32Array;
  private readonly hits: Float64Array;
  /** The order in which pagodas are tried. A hit moves one halfway to the front. */
  private readonly order: Int32Array;
  private readonly partOf: Uint8Array;
  private readonly bitOf: Int32Array;
  private readonly patterns: Int32Array;
  private readonly rows: Int32Array;
  /** The position that `patterns` were read from. */
  private readonly position: Int32Array;
  private count = 0;
  private backoff = 0;
  private wait = 0;

  constructor(space: TargetedSpace, countWork: WorkCounter) {
    const partition = partitionOf(space.board);
    this.finder = new PagodaFinder(space, partition, countWork);
    this.hits = new Float64Array(MAX_PAGODAS);
    this.order = Int32Array.from(this.hits.keys());
    this.position = new Int32Array(space.tables.words);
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

  /** Lets the finder run again at once, because pruning saves most at the start of a search. */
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
    const { patterns, rows, partOf, bitOf, position, hits } = this;
    for (let word = 0; word < position.length; word++) {
      for (let bits = position[word] ^ store[at + word]; bits; bits &= bits - 1) {
        const hole = 32 * word + lowestBit(bits);
        patterns[partOf[hole]] ^= bitOf[hole];
      }
      position[word] = store[at + word];
    }
    for (let part = 0; part < rows.length; part++) {
      rows[part] = ((part << MAX_PART_HOLES) + patterns[part]) * hits.length;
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

  /** When the cache is full, the pagoda with the fewest recent hits is evicted. */
  private add(pagoda: PagodaTable): void {
    const { hits, values } = this;
    const slot = this.count < hits.length ? this.count++ : hits.indexOf(Math.min(...hits));
    for (let k = 0; k < hits.length; k++) hits[k] *= HIT_DECAY;
    hits[slot] = INITIAL_HITS;
    pagoda.forEach((numbers, part) => {
      for (let pattern = 0; pattern < numbers.length; pattern++) {
        values[((part << MAX_PART_HOLES) + pattern) * hits.length + slot] = numbers[pattern];
      }
    });
  }
}

/** A forward search for one peg anywhere needs a cache for each goal, which pays only for a few. */
const MAX_GOALS = 8;

/** One cache for the target or, without a target, one for each goal if they are few. */
export function pagodaCachesFor(
  space: SearchSpace,
  goals: readonly number[][],
  countWork: WorkCounter,
): PagodaCache[] {
  const targets = space.target ? [space.target] : goals.length > MAX_GOALS ? [] : goals;
  return targets.map((target) => new PagodaCache({ ...space, target }, countWork));
}

/** Whether there are caches, and each of them rules out the position at `at`. */
export function allRuleOut(caches: readonly PagodaCache[], store: Int32Array, at: number): boolean {
  for (const cache of caches) if (!cache.rulesOut(store, at)) return false;
  return caches.length > 0;
}
