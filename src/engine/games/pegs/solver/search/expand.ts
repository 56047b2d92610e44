/**
 * Makes every position one jump on from a level, each once. This is the hot loop.
 * @module
 */
import { listJumps } from '../bits';
import type { Pass } from './beam';
import { CHILDREN, JUMP_BITS, LINK, SCORE, SLOTS, TURNS, type Level } from './layer';
import { covers } from './turns';

/** The meter is told after this many positions. */
const BATCH = 4096;
/** The work of making a position, which is often a repeat, and of making and tallying one. */
const CHILD_WORK = 0.5;
const TALLIED_WORK = 2;
const MAX_JUMPS = 1 << JUMP_BITS;

const legal = new Int32Array(MAX_JUMPS);

/**
 * Fills `next` from `level`, by the jumps marked in `isOpen`. Returns whether it is whole: it is not
 * if room or the budget ran out.
 */
export function expand(
  pass: Pass,
  isOpen: Uint8Array,
  level: Level,
  next: Level,
  isLast: boolean,
): boolean {
  const { scorer, turns, meter } = pass;
  const { tables } = pass.route;
  const { flips } = tables;
  const { store, count, words, stride } = level;
  const children = CHILDREN;
  const slots = SLOTS;
  const isWide = words > 2;
  // At most a third of the jumps are legal at once, and in a large level most lead to repeats.
  const expected = tables.jumps * (2 + count / (count < 1024 ? 2 : 4));
  const size = Math.min(1 << (32 - Math.clz32(expected)), slots.length);
  const room = Math.min(0.75 * size * stride, children.length - stride);
  const shift = Math.clz32(size) + 1;
  slots.fill(-1, 0, size);
  let end = 0;
  let work = 0;
  let parent = 0;

  for (; parent < count; parent++) {
    const at = parent * stride;
    const found = listJumps(tables, store, at, legal);
    if (end + found * stride > room) break;
    if ((work += 1 + found * (turns ? TALLIED_WORK : CHILD_WORK)) > BATCH) {
      if (meter(work)) break;
      work = 0;
    }
    scorer.enter(store, at);
    const score = store[at + words + SCORE] - (turns ? turns.score(store[at + words + TURNS]) : 0);
    for (let index = 0; index < found; index++) {
      const jump = legal[index];
      if (!isOpen[jump]) continue;
      // The child is written at the end of the level, and stays there if it is new.
      const a = (children[end] = store[at] ^ flips[4 * jump]);
      const b = (children[end + 1] = store[at + 1] ^ flips[4 * jump + 1]);
      const c = isWide ? (children[end + 2] = store[at + 2] ^ flips[4 * jump + 2]) : 0;
      const d = isWide ? (children[end + 3] = store[at + 3] ^ flips[4 * jump + 3]) : 0;
      const tally = turns ? turns.after(store[at + words + TURNS], jump, children, end, isLast) : 0;
      if (tally < 0) continue;

      let slot = hash(a, b, c, d) >>> shift;
      let held = slots[slot];
      for (; held >= 0; held = slots[(slot = (slot + 1) & (size - 1))]) {
        if (children[held] !== a || children[held + 1] !== b) continue;
        if (isWide && (children[held + 2] !== c || children[held + 3] !== d)) continue;
        if (!turns) break;
        const other = children[held + words + TURNS];
        if (covers(other, tally) || covers(tally, other)) break;
      }
      if (held < 0) {
        slots[slot] = held = end;
        end += stride;
      } else if (!turns || covers(children[held + words + TURNS], tally)) continue;
      children[held + words + LINK] = (parent << JUMP_BITS) | jump;
      children[held + words + SCORE] =
        score + scorer.change(jump) + (turns ? turns.score(tally) : 0);
      if (turns) children[held + words + TURNS] = tally;
    }
  }
  meter(work);
  next.count = end / stride;
  return parent === count;
}

function hash(a: number, b: number, c: number, d: number): number {
  const low = Math.imul(a ^ Math.imul(c, 0xc2b2ae35), 0x9e3779b1);
  const mixed = low + Math.imul(b ^ Math.imul(d, 0x27d4eb2f), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
}
