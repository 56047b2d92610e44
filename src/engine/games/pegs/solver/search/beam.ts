/**
 * One pass along a route, level by level. Only the most promising positions of each level go on,
 * so a narrow pass is a quick way to a win, and a pass that had room for all is a proof.
 * @module
 */
import { wordsOf } from '../bits';
import type { Meter } from '../problem';
import type { Pool } from '../pruning/pagoda-pool';
import type { Route } from '../route';
import { expand } from './expand';
import {
  CHILDREN,
  JUMP_BITS,
  LINK,
  orderByScore,
  PARENTS,
  SCORE,
  SLOTS,
  TRAIL,
  TURNS,
  type Level,
} from './layer';
import type { Scorer } from './score';
import type { Turns } from './turns';

/** No pass has room for more positions a level than this. */
export const WIDEST = 1 << 20;

const NARROW = 1024;

/** The work of testing a position against a pool, and how many are tested between reports. */
const TEST_WORK = 3;
const BATCH = 1024;

/** How a pass is run. */
export interface Pass {
  route: Route;
  /** How many positions of each level go on. */
  width: number;
  scorer: Scorer;
  meter: Meter;
  /** A pool for each target. A position that all of them rule out is dropped. */
  pools?: readonly Pool[];
  /** With it, the win found is that of fewest turns. */
  turns?: Turns;
}

/** What a pass found. */
export interface Swept {
  /** A win, in the order of the game. Else the longest line along the route. */
  jumps: number[];
  won: boolean;
  /** Nothing was left out that could have won. */
  exhaustive: boolean;
  /** How many positions it looked at. */
  positions: number;
}

function isHopeless(pools: readonly Pool[], store: Int32Array, at: number): boolean {
  for (const pool of pools) if (!pool.isHopeless(store, at)) return false;
  return pools.length > 0;
}

/** A mark for each jump of the route's board that is listed. */
function marked({ tables }: Route, jumps: readonly number[]): Uint8Array {
  const marks = new Uint8Array(tables.jumps);
  for (const jump of jumps) marks[jump] = 1;
  return marks;
}

/** Moves the best children that are not hopeless into `level`. Returns whether all had room. */
function select(
  { pools = [], meter }: Pass,
  children: Level,
  level: Level,
  width: number,
): boolean {
  const { store, stride, count } = children;
  const kept = level.store;
  orderByScore(children);
  // Left in the order of their making, ties go to one side of the board and not to mirror images.
  if (!pools.length && width <= NARROW) SLOTS.subarray(0, Math.min(width, count)).sort();
  let end = 0;
  let index = 0;
  for (; index < count && end < width * stride; index++) {
    const at = SLOTS[index];
    if (pools.length && index % BATCH === BATCH - 1 && meter(TEST_WORK * BATCH)) break;
    if (isHopeless(pools, store, at)) continue;
    for (let word = 0; word < stride; word++) kept[end++] = store[at + word];
  }
  if (pools.length) meter(TEST_WORK * (index % BATCH));
  level.count = end / stride;
  return index === count;
}

/** The index of the position that meets the target in the fewest turns, or -1. */
function winner({ route, turns }: Pass, { store, count, words, stride }: Level): number {
  const target = route.target ? [...wordsOf(route.target)].slice(0, words) : [];
  const turnsAt = (index: number): number => (turns ? store[index * stride + words + TURNS] : 0);
  let best = -1;
  for (let index = 0; index < count; index++) {
    if (target.some((word, offset) => word !== store[index * stride + offset])) continue;
    if (best < 0 || turnsAt(index) < turnsAt(best)) best = index;
  }
  return best;
}

/** The line to a position, from its link. `levels` has where the trail holds each level before it. */
function trace(route: Route, levels: readonly number[], link: number): number[] {
  const jumps: number[] = [];
  for (const level of levels.toReversed()) {
    jumps.push(link % (1 << JUMP_BITS));
    link = TRAIL[level + (link >>> JUMP_BITS)];
  }
  jumps.push(...route.starts[link].played.toReversed());
  return route.isBackward ? jumps : jumps.reverse();
}

/** Runs one pass. */
export function sweep(pass: Pass): Swept {
  const { route, scorer, meter, turns } = pass;
  const { words } = route.tables;
  const stride = words + (turns ? TURNS : SCORE) + 1;
  const level = { store: PARENTS, count: 0, words, stride };
  const children = { store: CHILDREN, count: route.starts.length, words, stride };
  route.starts.forEach(({ pegs }, index) => {
    CHILDREN.set(wordsOf(pegs), index * stride);
    CHILDREN.set([index, scorer.total(pegs), turns?.first ?? 0], index * stride + words);
  });
  const usable = marked(route, route.jumps);
  const opening = route.openings
    ? marked(
        route,
        route.openings.filter((jump) => usable[jump]),
      )
    : usable;
  pass.pools?.forEach((pool) => pool.hurry());

  const levels: number[] = [];
  let exhaustive = true;
  let positions = children.count;
  for (let used = 0; levels.length < route.length; used += level.count) {
    // Half of what is left of the trail is held back for the levels to come.
    const room = Math.min(Math.floor(PARENTS.length / stride), (TRAIL.length - used) >> 1);
    const anyLink = CHILDREN[words + LINK];
    exhaustive = select(pass, children, level, Math.min(pass.width, room)) && exhaustive;
    for (let index = 0; index < level.count; index++) {
      TRAIL[used + index] = PARENTS[index * stride + words + LINK];
    }
    if (level.count && scorer.refit) meter(scorer.refit(level));
    const isLast = levels.length === route.length - 1;
    const isOpen = levels.length ? usable : opening;
    exhaustive = expand(pass, isOpen, level, children, isLast) && exhaustive;
    positions += children.count;
    if (!children.count || (!isLast && meter(0))) {
      const longest = route.starts.length ? trace(route, levels, anyLink) : [];
      return { jumps: longest, won: false, exhaustive: exhaustive && !children.count, positions };
    }
    levels.push(used);
  }
  const best = winner(pass, children);
  const link = CHILDREN[Math.max(best, 0) * stride + words + LINK];
  return { jumps: trace(route, levels, link), won: best >= 0, exhaustive, positions };
}
