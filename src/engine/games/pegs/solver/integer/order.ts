/**
 * Looks for a win that plays only some allowed jumps, by depth-first search. If there is none, the
 * search finds out why, as a landmark that has none of the allowed jumps.
 *
 * Jumps that are far apart can be played in either order, and trying every order would take too
 * long. So at each position the search tries only the jumps of one closed region. The method is
 * known as stubborn sets.
 * @module
 */
import { bitboardOf } from '../bitboard';
import type { TargetedSpace } from '../search-space';
import type { WorkCounter } from '../work';
import {
  areTrue,
  factAt,
  firstToTouch,
  holeOf,
  holesThatDiffer,
  isBlockedBy,
  isTrue,
  jumpFactsOf,
  opposite,
  restrictedTo,
  type Fact,
  type JumpFacts,
} from './facts';
import { landmarkOf, type Landmark } from './landmark';

/** The work of looking at one position. */
const POSITION_WORK = 200;

/**
 * A set of holes that must change before the target is reached. Every allowed jump that could be
 * the first to touch it is legal now, and has all three of its holes inside. Jumps outside the region
 * can wait, so if the allowed jumps can win at all, they can win by starting with one of `legal`.
 */
interface ClosedRegion {
  /** The facts that are now true of its holes. */
  facts: Fact[];
  legal: number[];
}

/**
 * Why the allowed jumps cannot win: wherever these facts are true, every win needs one of these
 * jumps, and none of them is allowed.
 */
interface DeadEnd {
  facts: Fact[];
  jumps: number[];
}

/** A win, or the landmark that shows why there is none, or neither if the budget was spent. */
export interface Ordering {
  line?: number[];
  landmark?: Landmark;
}

/** Grows a closed region from `seed`. It gives up if that has more than `maxLegal` legal jumps. */
function closedRegion(
  { needs, neededBy }: JumpFacts,
  position: Int32Array,
  seed: number,
  maxLegal: number,
): ClosedRegion | undefined {
  const facts = [factAt(position, seed)];
  const legal: number[] = [];
  for (const fact of facts) {
    for (const jump of neededBy[fact]) {
      if (legal.includes(jump) || isBlockedBy(needs[jump], facts)) continue;
      // If the jump is not legal, add a hole that makes it so. It then cannot be the first to touch.
      const lacking = needs[jump].findLast((need) => !isTrue(position, need));
      if (lacking !== undefined) facts.push(opposite(lacking));
      else if (legal.push(jump) > maxLegal) return undefined;
      else facts.push(...needs[jump].filter((need) => !facts.includes(need)));
    }
  }
  return { facts, legal };
}

/** The closed region with the fewest legal jumps, and then the fewest holes, among the seeds'. */
function smallestRegion(
  allowed: JumpFacts,
  position: Int32Array,
  seeds: readonly number[],
): ClosedRegion | undefined {
  let best: ClosedRegion | undefined;
  for (const seed of seeds) {
    const region = closedRegion(allowed, position, seed, best?.legal.length ?? Infinity);
    if (!region) continue;
    if (
      !best ||
      region.legal.length < best.legal.length ||
      region.facts.length < best.facts.length
    ) {
      best = region;
    }
  }
  return best;
}

/** Searches from `start` to the target. It may play each jump in `jumps` any number of times. */
export function findOrder(
  space: TargetedSpace,
  start: Int32Array,
  jumps: readonly number[],
  countWork: WorkCounter,
): Ordering {
  const { board, tables, target } = space;
  const all = jumpFactsOf(board);
  const isAllowed = (jump: number): boolean => jumps.includes(jump);
  const allowed = restrictedTo(all, isAllowed);
  const end = bitboardOf(target);
  const deadEnds: DeadEnd[] = [];

  function search(position: Int32Array): number[] | DeadEnd | undefined {
    const known = deadEnds.findLast(({ facts }) => areTrue(position, facts));
    if (known) return known;
    if (countWork(POSITION_WORK)) return undefined;
    const region = smallestRegion(allowed, position, holesThatDiffer(tables, position, end));
    if (!region) return [];
    const facts = new Set(region.facts);
    const others = new Set(firstToTouch(all, region.facts).filter((jump) => !isAllowed(jump)));
    for (const jump of region.legal) {
      const found = search(position.map((word, at) => word ^ tables.flips[4 * jump + at]));
      if (!found || Array.isArray(found)) return found && [jump, ...found];
      // If the dead end's facts were already true before this jump, this position is a dead end too.
      if (areTrue(position, found.facts)) return found;
      for (const fact of found.facts) facts.add(factAt(position, holeOf(fact)));
      for (const other of found.jumps) others.add(other);
    }
    deadEnds.push({ facts: [...facts], jumps: [...others] });
    return deadEnds.at(-1);
  }

  const found = search(start);
  if (!found || Array.isArray(found)) return { line: found };
  return { landmark: landmarkOf(space, found.jumps, (other) => areTrue(other, found.facts)) };
}
