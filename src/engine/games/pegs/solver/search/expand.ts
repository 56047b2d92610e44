/**
 * Generates the children of a frontier, without duplicates. This is the hot loop.
 * @module
 */
import { listJumps } from '../bitboard';
import type { SearchSpace } from '../search-space';
import type { WorkCounter } from '../work';
import { CHILDREN, JUMP_BITS, LINK, SCORE, SLOTS, TURN_STATE, type Frontier } from './frontier';
import type { Scorer } from './scorer';
import { dominates, type TurnCounter } from './turn-counter';

/** What {@link expand} needs of a beam search. */
export interface ExpandOptions {
  space: SearchSpace;
  scorer: Scorer;
  countWork: WorkCounter;
  /** If given, the search returns the win with the fewest turns. */
  turns?: TurnCounter;
}

/** The budget is checked after this much work. */
const WORK_BATCH = 4096;
/** The work of generating a child, which is often a duplicate, without and with turn counting. */
const CHILD_WORK = 0.5;
const CHILD_WORK_WITH_TURNS = 2;
const MAX_JUMPS = 1 << JUMP_BITS;

const legal = new Int32Array(MAX_JUMPS);

/**
 * Fills `next` with the children of `frontier` under the enabled jumps. Duplicates are found in a
 * hash table with linear probing. Returns false if memory or the budget ran out first.
 */
export function expand(
  options: ExpandOptions,
  isEnabled: Uint8Array,
  frontier: Frontier,
  next: Frontier,
  isLast: boolean,
): boolean {
  const { scorer, turns, countWork } = options;
  const { tables } = options.space;
  const { flips } = tables;
  const { store, count, words, stride } = frontier;
  const children = CHILDREN;
  const slots = SLOTS;
  const isWide = words > 2;
  // Size the hash table. At most a third of the jumps are legal at once, and in a large frontier
  // most children are duplicates.
  const expected = tables.jumps * (2 + count / (count < 1024 ? 2 : 4));
  const size = Math.min(1 << (32 - Math.clz32(expected)), slots.length);
  const capacity = Math.min(0.75 * size * stride, children.length - stride);
  const shift = Math.clz32(size) + 1;
  slots.fill(-1, 0, size);
  let end = 0;
  let work = 0;
  let parent = 0;

  for (; parent < count; parent++) {
    const at = parent * stride;
    const found = listJumps(tables, store, at, legal);
    if (end + found * stride > capacity) break;
    if ((work += 1 + found * (turns ? CHILD_WORK_WITH_TURNS : CHILD_WORK)) > WORK_BATCH) {
      if (countWork(work)) break;
      work = 0;
    }
    scorer.setParent(store, at);
    const score =
      store[at + words + SCORE] - (turns ? turns.score(store[at + words + TURN_STATE]) : 0);
    for (let index = 0; index < found; index++) {
      const jump = legal[index];
      if (!isEnabled[jump]) continue;
      // Write the child after the last record. It is overwritten unless it turns out to be new.
      const a = (children[end] = store[at] ^ flips[4 * jump]);
      const b = (children[end + 1] = store[at + 1] ^ flips[4 * jump + 1]);
      const c = isWide ? (children[end + 2] = store[at + 2] ^ flips[4 * jump + 2]) : 0;
      const d = isWide ? (children[end + 3] = store[at + 3] ^ flips[4 * jump + 3]) : 0;
      const state = turns
        ? turns.after(store[at + words + TURN_STATE], jump, children, end, isLast)
        : 0;
      if (state < 0) continue;

      let slot = hash(a, b, c, d) >>> shift;
      let existing = slots[slot];
      for (; existing >= 0; existing = slots[(slot = (slot + 1) & (size - 1))]) {
        if (children[existing] !== a || children[existing + 1] !== b) continue;
        if (isWide && (children[existing + 2] !== c || children[existing + 3] !== d)) continue;
        if (!turns) break;
        const other = children[existing + words + TURN_STATE];
        if (dominates(other, state) || dominates(state, other)) break;
      }
      if (existing < 0) {
        slots[slot] = existing = end;
        end += stride;
      } else if (!turns || dominates(children[existing + words + TURN_STATE], state)) continue;
      children[existing + words + LINK] = (parent << JUMP_BITS) | jump;
      children[existing + words + SCORE] =
        score + scorer.change(jump) + (turns ? turns.score(state) : 0);
      if (turns) children[existing + words + TURN_STATE] = state;
    }
  }
  countWork(work);
  next.count = end / stride;
  return parent === count;
}

function hash(a: number, b: number, c: number, d: number): number {
  const low = Math.imul(a ^ Math.imul(c, 0xc2b2ae35), 0x9e3779b1);
  const mixed = low + Math.imul(b ^ Math.imul(d, 0x27d4eb2f), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
}
