/**
 * The pagodas that a search has found so far. It asks for new ones often while that pays.
 * @module
 */
import { lowestBit } from '../bits';
import type { Meter } from '../problem';
import type { Aimed, Route } from '../route';
import { PART_HOLES, partsOf } from './limbs';
import { Refuter, type Pagoda } from './refuter';

const MAX_PAGODAS = 64;
/** After a question that finds nothing, this many more positions pass before the next. */
const BACK_OFF = 48;
/** The kills that a new pagoda is credited with, and how all counts fade as new ones come. */
const WELCOME = 20;
const FADE = 0.95;
/** Most boards have no more parts than this, so their sum is written out. */
const DEFAULT_PARTS = 5;

/** Tells positions that cannot reach a route's target. They must follow from its starts. */
export class Pool {
  private readonly refuter: Refuter;
  /** For each pattern of each part, a row: its number in each pagoda. */
  private readonly values: Int32Array;
  private readonly kills = new Float64Array(MAX_PAGODAS);
  /** The order in which pagodas are tried. Each kill moves one half way to the front. */
  private readonly order = Int32Array.from(this.kills.keys());
  private readonly partOf: Uint8Array;
  private readonly bitOf: Int32Array;
  private readonly patterns: Int32Array;
  private readonly rows: Int32Array;
  private readonly words: number;
  private count = 0;
  private gap = 0;
  private wait = 0;

  constructor(route: Aimed, meter: Meter) {
    const parts = partsOf(route.board);
    this.refuter = new Refuter(route, parts, meter);
    this.words = route.tables.words;
    this.patterns = new Int32Array(Math.max(parts.all.length, DEFAULT_PARTS));
    this.rows = this.patterns.slice();
    this.values = new Int32Array((this.rows.length << PART_HOLES) * MAX_PAGODAS);
    this.partOf = new Uint8Array(route.tables.holes);
    this.bitOf = new Int32Array(route.tables.holes);
    parts.all.forEach((holes, part) =>
      holes.forEach((hole, bit) => ([this.partOf[hole], this.bitOf[hole]] = [part, 1 << bit])),
    );
  }

  /** Asks about the very next positions, as the first of a pass matter most. */
  hurry(): void {
    this.gap = this.wait = 0;
  }

  /** Whether the position at `at` is proved unable to reach the target. */
  isHopeless(store: Int32Array, at: number): boolean {
    this.split(store, at);
    if (this.isRuledOut()) return true;
    if (--this.wait >= 0) return false;
    const pagoda = this.refuter.refute(this.patterns);
    this.wait = this.gap = pagoda ? this.gap >> 1 : this.gap + BACK_OFF;
    if (pagoda) this.add(pagoda);
    return pagoda !== undefined;
  }

  private split(store: Int32Array, at: number): void {
    const { patterns, rows, partOf, bitOf } = this;
    for (let part = 0; part < rows.length; part++) patterns[part] = 0;
    for (let word = 0; word < this.words; word++) {
      for (let bits = store[at + word]; bits; bits &= bits - 1) {
        const hole = 32 * word + lowestBit(bits);
        patterns[partOf[hole]] |= bitOf[hole];
      }
    }
    for (let part = 0; part < rows.length; part++) {
      rows[part] = ((part << PART_HOLES) + patterns[part]) * MAX_PAGODAS;
    }
  }

  private isRuledOut(): boolean {
    const { rows, values, count, order } = this;
    const a = rows[0];
    const b = rows[1];
    const c = rows[2];
    const d = rows[3];
    const e = rows[4];
    for (let rank = 0; rank < count; rank++) {
      const k = order[rank];
      let sum = values[a + k] + values[b + k] + values[c + k] + values[d + k] + values[e + k];
      for (let part = DEFAULT_PARTS; part < rows.length; part++) sum += values[rows[part] + k];
      if (sum >= 0) continue;
      this.kills[k]++;
      order[rank] = order[rank >> 1];
      order[rank >> 1] = k;
      return true;
    }
    return false;
  }

  /** Once the pool is full, a pagoda takes the place of the one that has killed least of late. */
  private add(pagoda: Pagoda): void {
    const { kills, values } = this;
    const place = this.count < MAX_PAGODAS ? this.count++ : kills.indexOf(Math.min(...kills));
    for (let k = 0; k < kills.length; k++) kills[k] *= FADE;
    kills[place] = WELCOME;
    pagoda.forEach((numbers, part) => {
      for (let pattern = 0; pattern < numbers.length; pattern++) {
        values[((part << PART_HOLES) + pattern) * MAX_PAGODAS + place] = numbers[pattern];
      }
    });
  }
}

/** Forwards to one peg anywhere, each goal needs a pool of its own, so there must be few. */
const MAX_GOALS = 8;

/** The pools that prune a route: one for its target, or else one for each of a few `goals`. */
export function poolsFor(route: Route, goals: readonly number[][], meter: Meter): Pool[] {
  const targets = route.target ? [route.target] : goals.length > MAX_GOALS ? [] : goals;
  return targets.map((target) => new Pool({ ...route, target }, meter));
}
