/**
 * Finds landmarks that some counts of jumps fall short of.
 *
 * A region is any set of holes with a seed in it: a hole that differs between the start and the
 * target. Some jump must be the first to touch the region, and until then the region is as it was at
 * the start. So the jumps that touch the region, and need nothing there that is false at the start,
 * are a landmark. In the same way, the last jump to touch the region leaves it as it is in the
 * target, so the jumps that could do that are a landmark too.
 * @module
 */
import { bitboardOf } from '../bitboard';
import type { TargetedSpace } from '../search-space';
import {
  areTrue,
  factAt,
  firstToTouch,
  holeOf,
  holesThatDiffer,
  isTrue,
  jumpFactsOf,
  opposite,
  restrictedTo,
  type Fact,
  type JumpFacts,
} from './facts';
import { landmarkOf, type Landmark } from './landmark';

/** The most holes in a region, except in one that is grown among the unreached holes. */
const MAX_REGION_HOLES = 12;

/**
 * What a jump is to the region that is being grown. It does not touch the region, or it could be the
 * first to touch it, or it needs something there that is false.
 */
const APART = 0;
const MEMBER = 1;
const BLOCKED = 2;

/** A region, as the facts that are true of its holes when the first jump touches it. */
interface Region {
  facts: Fact[];
  /** The sum of the counts of its landmark's members. */
  total: number;
}

/** A landmark that is built only if it is wanted. */
export interface Candidate {
  /** The same text each time that this landmark is found. */
  key: string;
  /** The sum of the counts of its members. */
  total: number;
  /** Makes the landmark. */
  build: () => Landmark;
}

/** Grows regions greedily, one from each hole that must change. */
export class RegionFinder {
  private readonly facts: JumpFacts;
  private readonly target: Int32Array;
  private readonly roles: Uint8Array;
  private counts: Float64Array = new Float64Array(0);
  /** The jumps whose count is above 0, and by fact, those of them that need it. */
  private used: number[] = [];
  private usedBy: number[][] = [];

  constructor(private readonly space: TargetedSpace) {
    this.facts = jumpFactsOf(space.board);
    this.target = bitboardOf(space.target);
    this.roles = new Uint8Array(space.tables.jumps);
  }

  /** The landmarks from `start` whose members' counts add up to at most `maxTotal`, lowest first. */
  find(start: Int32Array, counts: Float64Array, maxTotal: number): Candidate[] {
    const { space, target } = this;
    this.counts = counts;
    const isUsed = (jump: number): boolean => counts[jump] > 0;
    this.used = space.jumps.filter(isUsed);
    this.usedBy = restrictedTo(this.facts, isUsed).neededBy;
    const holes = [...space.board.holes.keys()];
    const seeds = holesThatDiffer(space.tables, start, target);
    const candidates: Candidate[] = [];
    for (const isFirst of [true, false]) {
      // A jump leaves the opposite of each fact that it needs. So the jumps that could come last
      // are those that could come first if every hole of the target were the other way round.
      const factOf = holes.map((hole) =>
        isFirst ? factAt(start, hole) : opposite(factAt(target, hole)),
      );
      for (const { facts, total } of this.regions(seeds, factOf)) {
        if (total > maxTotal) continue;
        const key = `${isFirst} ${facts.sort((a, b) => a - b)}`;
        candidates.push({ key, total, build: () => this.landmarkOn(facts, isFirst) });
      }
    }
    return candidates.sort((a, b) => a.total - b.total);
  }

  private landmarkOn(facts: readonly Fact[], isFirst: boolean): Landmark {
    // A landmark of first jumps applies to any start that matches the region. For last jumps, the
    // facts are the opposites of the target's. So a start in which one of them is true differs from
    // the target in the region, which is all that such a landmark needs.
    return landmarkOf(this.space, firstToTouch(this.facts, facts), (start) =>
      isFirst ? areTrue(start, facts) : facts.some((fact) => isTrue(start, fact)),
    );
  }

  /** A small region around each seed, and then regions of any size among the unreached holes. */
  private regions(seeds: readonly number[], factOf: readonly Fact[]): Region[] {
    const regions = seeds.map((seed) => this.grow(seed, factOf));
    const isUnreached = this.unreachedHoles(factOf);
    const isCovered = new Uint8Array(factOf.length);
    for (const seed of seeds) {
      if (!isUnreached[seed] || isCovered[seed]) continue;
      const region = this.grow(seed, factOf, isUnreached);
      for (const fact of region.facts) isCovered[holeOf(fact)] = 1;
      regions.push(region);
    }
    return regions;
  }

  /**
   * The holes that no jump with a count above 0 can ever touch, even if we pretend that a hole, once
   * touched, is both full and empty from then on.
   */
  private unreachedHoles(factOf: readonly Fact[]): Uint8Array {
    const isUnreached = new Uint8Array(factOf.length).fill(1);
    const isMet = (fact: Fact): boolean =>
      !isUnreached[holeOf(fact)] || factOf[holeOf(fact)] === fact;
    for (let waiting = this.used, before = Infinity; waiting.length < before;) {
      before = waiting.length;
      waiting = waiting.filter((jump) => {
        const needs = this.facts.needs[jump];
        if (!needs.every(isMet)) return true;
        for (const fact of needs) isUnreached[holeOf(fact)] = 0;
        return false;
      });
    }
    return isUnreached;
  }

  /** Adds one hole after another to the seed, and returns the region as it was at its lowest total. */
  private grow(seed: number, factOf: readonly Fact[], mayInclude?: Uint8Array): Region {
    const { usedBy, roles } = this;
    roles.fill(APART);
    const facts: Fact[] = [];
    const everMembers: number[] = [];
    let total = 0;
    let best = { size: 0, total: Infinity };
    for (let fact: Fact | undefined = factOf[seed]; fact !== undefined;) {
      facts.push(fact);
      total += this.changeFrom(fact);
      for (const jump of usedBy[fact]) {
        if (roles[jump] !== APART) continue;
        roles[jump] = MEMBER;
        everMembers.push(jump);
      }
      for (const jump of usedBy[opposite(fact)]) roles[jump] = BLOCKED;
      if (total < best.total - 1e-6) best = { size: facts.length, total };
      if (!mayInclude && facts.length === MAX_REGION_HOLES) break;
      fact = this.bestBlock(everMembers, factOf, mayInclude);
    }
    return { facts: facts.slice(0, best.size), total: best.total };
  }

  /** Of the facts that would block one of the members, the one that lowers the total most. */
  private bestBlock(
    everMembers: readonly number[],
    factOf: readonly Fact[],
    mayInclude?: Uint8Array,
  ): Fact | undefined {
    let best: Fact | undefined;
    let least = Infinity;
    for (const jump of everMembers) {
      if (this.roles[jump] !== MEMBER) continue;
      for (const need of this.facts.needs[jump]) {
        const hole = holeOf(need);
        if (factOf[hole] === need || (mayInclude && !mayInclude[hole])) continue;
        const change = this.changeFrom(factOf[hole]);
        if (change >= least) continue;
        least = change;
        best = factOf[hole];
      }
    }
    return best;
  }

  /** How the region's total would change if it took in this fact. */
  private changeFrom(fact: Fact): number {
    const { usedBy, roles, counts } = this;
    let change = 0;
    for (const jump of usedBy[fact]) if (roles[jump] === APART) change += counts[jump];
    for (const jump of usedBy[opposite(fact)]) if (roles[jump] === MEMBER) change -= counts[jump];
    return change;
  }
}
