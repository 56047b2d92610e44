/**
 * One direction of the exact search: a breadth-first search in which each step is a whole turn.
 * @module
 */
import { bitboardOf } from '../bitboard';
import { allRuleOut, type PagodaCache } from '../pruning/pagoda-cache';
import { complement, type SearchSpace } from '../search-space';
import { MersonRegions } from '../search/merson-regions';
import type { WorkCounter } from '../work';
import type { Keys } from './keys';
import { PegTypes } from './peg-types';
import { PositionSet } from './position-set';
import { type Next, TurnWalker } from './turn-walker';

/** A record is the two words of a key, and the offset of the record that it was reached from. */
const STRIDE = 3;
const NO_PARENT = -1;
/** The budget and the memory are checked after this many turns. */
const WORK_BATCH = 4096;

/** A guess for the first step backwards. On a nearly empty board, one peg has very many chains. */
const FIRST_BACKWARD_BRANCHING = 10_000;

/** The key of a position. */
export type Key = readonly [low: number, high: number];

/** What one step of a half search is held to. */
export interface Step {
  /** The search from the other end. */
  other: HalfSearch;
  /** A position that this step reaches is dropped if it needs more turns than this. */
  turnsLeft: number;
  /** The final step only looks for a meeting, and keeps no position. */
  isLast: boolean;
  /** The step gives up when both halves together hold more positions than this. */
  maxPositions: number;
}

/** The positions that are within some turns of one end of a puzzle. */
export class HalfSearch {
  readonly seen = new PositionSet();
  /** How many steps have been taken. */
  depth = 0;
  private records = new Int32Array(1024 * STRIDE);
  /** The offset of the first record of the previous step. */
  private frontier = 0;
  /** The turns that a position had on average, in the previous step. */
  private branching: number;
  /** Turns a position of the search space into one of the real game, and back. */
  private readonly flip: Int32Array;
  private readonly walker: TurnWalker;
  private readonly regions: MersonRegions;
  private readonly types: PegTypes;

  constructor(
    space: SearchSpace,
    private readonly keys: Keys,
    private readonly caches: readonly PagodaCache[],
    private readonly countWork: WorkCounter,
  ) {
    this.flip = bitboardOf(space.isBackward ? complement(space.tables, []) : []);
    this.branching = space.isBackward ? FIRST_BACKWARD_BRANCHING : 1;
    this.walker = new TurnWalker(space);
    this.regions = new MersonRegions(space);
    this.types = new PegTypes(space);
    for (const { pegs } of space.starts) {
      keys.read(bitboardOf(pegs), this.flip);
      if (!this.seen.has(keys.low, keys.high)) this.keep(NO_PARENT);
    }
  }

  /** About how many turns the next step has to try. If it is 0, the search is over. */
  get cost(): number {
    return (this.seen.size - this.frontier / STRIDE) * this.branching;
  }

  /**
   * Plays every turn from the positions of the previous step. If one reaches a position that the other
   * half has seen, the result is the keys of a whole line, from this half's end to the other's.
   */
  advance({ other, turnsLeft, isLast, maxPositions }: Step): Key[] | 'apart' | 'gaveUp' {
    const { walker, keys, seen, flip, caches, types, regions } = this;
    const { position } = walker;
    const end = seen.size * STRIDE;
    let parent = this.frontier;
    let tried = 0;
    let isOver = false;

    const visit = (): Next => {
      if (++tried % WORK_BATCH === 0) {
        isOver = this.countWork(WORK_BATCH) || seen.size + other.seen.size > maxPositions;
        if (isOver) return 'stop';
      }
      const distance = types.judge(position, turnsLeft);
      if (distance === 'hopeless') return 'skip';
      // A longer turn can bring the target nearer, so it is still tried.
      if (distance === 'far' || regions.count(position, 0) > turnsLeft) return 'extend';
      keys.read(position, flip);
      if (!isLast) {
        if (seen.has(keys.low, keys.high)) return 'extend';
        if (allRuleOut(caches, position, 0)) return 'skip';
        this.keep(parent);
      }
      return other.seen.has(keys.low, keys.high) ? 'stop' : 'extend';
    };

    for (const cache of caches) cache.resetBackoff();
    for (; parent < end; parent += STRIDE) {
      position[0] = this.records[parent] ^ flip[0];
      position[1] = this.records[parent + 1] ^ flip[1];
      if (!walker.walk(visit)) continue;
      if (isOver) return 'gaveUp';
      return [...this.keysBackFrom(parent).reverse(), ...other.keysBackFrom(other.find())];
    }
    this.countWork(tried % WORK_BATCH);
    this.branching = 1 + (tried * STRIDE) / (end - this.frontier);
    this.frontier = end;
    this.depth++;
    return 'apart';
  }

  /** Adds the key that was read last. */
  private keep(parent: number): void {
    const { low, high } = this.keys;
    const at = this.seen.size * STRIDE;
    if (at === this.records.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.records);
      this.records = larger;
    }
    this.records[at] = low;
    this.records[at + 1] = high;
    this.records[at + 2] = parent;
    this.seen.add(low, high);
  }

  /** The offset of the record of the key that was read last, which must have been seen. */
  private find(): number {
    const { records, keys } = this;
    let at = 0;
    while (records[at] !== keys.low || records[at + 1] !== keys.high) at += STRIDE;
    return at;
  }

  /** The key of a record, then those of its parents. */
  private keysBackFrom(offset: number): Key[] {
    const { records } = this;
    const path: Key[] = [];
    for (let at = offset; at !== NO_PARENT; at = records[at + 2])
      path.push([records[at], records[at + 1]]);
    return path;
  }
}
