/**
 * The memory of a sweep: one flat array of 72 MB that each thread allocates once. The system
 * gives it memory only as it is first written to.
 * @module
 */

/** After a position's words: its parent's index, and below that the jump from there. */
export const LINK = 0;
/** After a position's words: how promising it is. */
export const SCORE = 1;
/** After a position's words, where turns are counted: see `turns.ts`. */
export const TURN_STATE = 2;
/** The bits of a link that hold its jump. */
export const JUMP_BITS = 10;

/** The positions after the same number of jumps, each a record of `stride` numbers. */
export interface Frontier {
  store: Int32Array;
  count: number;
  /** The words of a position. */
  words: number;
  stride: number;
}

// Smaller arrays would come from the allocator's heap, which is written to at once.
const MEMORY = new Int32Array(18 << 20);

/** The records of the level that goes on. */
export const PARENTS = MEMORY.subarray(0, 4 << 20);
/** The records of all that follow from it. */
export const CHILDREN = MEMORY.subarray(4 << 20, 10 << 20);
/** The hash of the children while they are made, and then their order. */
export const SLOTS = MEMORY.subarray(10 << 20, 12 << 20);
/** The links of every position that went on, level after level. */
export const BACK_POINTERS = MEMORY.subarray(12 << 20);

const BUCKET_BITS = 12;
const histogram = new Int32Array((1 << BUCKET_BITS) + 1);

/** Writes where each record is into {@link SLOTS}, lowest scores first, by counting. */
export function sortByScore({ store, count, words, stride }: Frontier): void {
  const first = words + SCORE;
  const end = count * stride;
  let lowest = store[first];
  let highest = lowest;
  for (let at = first; at < end; at += stride) {
    lowest = Math.min(lowest, store[at]);
    highest = Math.max(highest, store[at]);
  }
  const shift = Math.max(0, 32 - BUCKET_BITS - Math.clz32(highest - lowest));
  const buckets = ((highest - lowest) >> shift) + 1;
  histogram.fill(0, 0, buckets + 1);
  for (let at = first; at < end; at += stride) histogram[((store[at] - lowest) >> shift) + 1]++;
  for (let bucket = 1; bucket < buckets; bucket++) histogram[bucket] += histogram[bucket - 1];
  for (let at = first; at < end; at += stride) {
    SLOTS[histogram[(store[at] - lowest) >> shift]++] = at - first;
  }
}
