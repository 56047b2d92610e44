/**
 * Beam search: a breadth-first search that keeps only the best-scoring positions at each depth. A
 * narrow beam finds wins quickly. A beam that never overflows is exhaustive, and so a proof.
 * @module
 */
import { bitboardOf } from '../bitboard';
import { allRuleOut, type PagodaCache } from '../pruning/pagoda-cache';
import { jumpMask, type SearchSpace } from '../search-space';
import { expand, type ExpandOptions } from './expand';
import {
  BACK_POINTERS,
  CHILDREN,
  JUMP_BITS,
  LINK,
  PARENTS,
  SCORE,
  SLOTS,
  sortByScore,
  TURN_STATE,
  type Frontier,
} from './frontier';

/** The most positions that fit at one depth. */
export const MAX_BEAM_WIDTH = 1 << 20;

const MAX_NARROW_WIDTH = 1024;

/** The work of one pagoda test, and how many tests run between checks of the budget. */
const PAGODA_TEST_WORK = 3;
const PAGODA_TEST_BATCH = 1024;

/** The settings of one beam search. */
export interface BeamOptions extends ExpandOptions {
  /** How many positions are kept at each depth. */
  width: number;
  /** One cache for each target. A position is pruned only if all of them rule it out. */
  caches?: readonly PagodaCache[];
}

/** What a search found. */
export interface SearchResult {
  /** The winning jumps in playing order or, without a win, the longest line found. */
  jumps: number[];
  won: boolean;
  /** Whether every line that could have won was tried. */
  exhaustive: boolean;
  /** How many positions it looked at. Branch and cut does not search by positions, so it has none. */
  positions?: number;
}

/** Copies the best unpruned children into `frontier`. Returns false if any had to be left out. */
function select(
  { caches = [], countWork }: BeamOptions,
  children: Frontier,
  frontier: Frontier,
  width: number,
): boolean {
  const { store, stride, count } = children;
  const kept = frontier.store;
  sortByScore(children);
  // Keep generation order, so that ties favour one side of the board over its mirror images.
  if (!caches.length && width <= MAX_NARROW_WIDTH) SLOTS.subarray(0, Math.min(width, count)).sort();
  let end = 0;
  let index = 0;
  for (; index < count && end < width * stride; index++) {
    const at = SLOTS[index];
    const endsBatch = caches.length && index % PAGODA_TEST_BATCH === PAGODA_TEST_BATCH - 1;
    if (endsBatch && countWork(PAGODA_TEST_WORK * PAGODA_TEST_BATCH)) break;
    if (allRuleOut(caches, store, at)) continue;
    for (let word = 0; word < stride; word++) kept[end++] = store[at + word];
  }
  if (caches.length) countWork(PAGODA_TEST_WORK * (index % PAGODA_TEST_BATCH));
  frontier.count = end / stride;
  return index === count;
}

/** The index of the position that meets the target in the fewest turns, or -1. */
function bestWin({ space, turns }: BeamOptions, { store, count, words, stride }: Frontier): number {
  const target = space.target ? [...bitboardOf(space.target)].slice(0, words) : [];
  const turnsAt = (index: number): number =>
    turns ? store[index * stride + words + TURN_STATE] : 0;
  let best = -1;
  for (let index = 0; index < count; index++) {
    if (target.some((word, offset) => word !== store[index * stride + offset])) continue;
    if (best < 0 || turnsAt(index) < turnsAt(best)) best = index;
  }
  return best;
}

/** Follows back pointers to a start. `offsets` has where each depth begins in `BACK_POINTERS`. */
function traceLine(space: SearchSpace, offsets: readonly number[], link: number): number[] {
  const jumps: number[] = [];
  for (const offset of offsets.toReversed()) {
    jumps.push(link % (1 << JUMP_BITS));
    link = BACK_POINTERS[offset + (link >>> JUMP_BITS)];
  }
  jumps.push(...space.starts[link].played.toReversed());
  return space.isBackward ? jumps : jumps.reverse();
}

/** Runs one beam search. */
export function beamSearch(options: BeamOptions): Required<SearchResult> {
  const { space, scorer, countWork, turns } = options;
  const { words } = space.tables;
  const stride = words + (turns ? TURN_STATE : SCORE) + 1;
  const frontier = { store: PARENTS, count: 0, words, stride };
  const children = { store: CHILDREN, count: space.starts.length, words, stride };
  space.starts.forEach(({ pegs }, index) => {
    CHILDREN.set(bitboardOf(pegs), index * stride);
    CHILDREN.set([index, scorer.total(pegs), turns?.initialState ?? 0], index * stride + words);
  });
  const usable = jumpMask(space, space.jumps);
  const firstJumps = space.firstJumps?.filter((jump) => usable[jump]);
  const usableFirst = firstJumps ? jumpMask(space, firstJumps) : usable;
  options.caches?.forEach((cache) => cache.resetBackoff());

  const offsets: number[] = [];
  let exhaustive = true;
  let positions = children.count;
  for (let used = 0; offsets.length < space.length; used += frontier.count) {
    // Use at most half of the free back pointers, to leave room for later depths.
    const pointers = (BACK_POINTERS.length - used) >> 1;
    const width = Math.min(options.width, Math.floor(PARENTS.length / stride), pointers);
    const anyLink = CHILDREN[words + LINK];
    exhaustive = select(options, children, frontier, width) && exhaustive;
    for (let index = 0; index < frontier.count; index++) {
      BACK_POINTERS[used + index] = PARENTS[index * stride + words + LINK];
    }
    if (frontier.count && scorer.refit) countWork(scorer.refit(frontier));
    const isLast = offsets.length === space.length - 1;
    const isEnabled = offsets.length ? usable : usableFirst;
    exhaustive = expand(options, isEnabled, frontier, children, isLast) && exhaustive;
    positions += children.count;
    if (!children.count || (!isLast && countWork(0))) {
      const longest = space.starts.length ? traceLine(space, offsets, anyLink) : [];
      return { jumps: longest, won: false, exhaustive: exhaustive && !children.count, positions };
    }
    offsets.push(used);
  }
  const best = bestWin(options, children);
  const link = CHILDREN[Math.max(best, 0) * stride + words + LINK];
  return { jumps: traceLine(space, offsets, link), won: best >= 0, exhaustive, positions };
}
