/**
 * The beam search's memory: one flat array of 72 MB that each thread allocates once. The operating
 * system commits its pages only when they are first written.
 * @module
 */

/** A record is a position, then these fields. This one packs the parent's index and the jump. */
export const LINK = 0;
/** The field for the score. Lower is better. */
export const SCORE = 1;
/** The field for the turn state, present only when turns are counted. See `turn-counter.ts`. */
export const TURN_STATE = 2;
/** How many low bits of a link hold its jump. */
export const JUMP_BITS = 10;

/** The positions at one depth, each a record of `stride` numbers. */
export interface Frontier {
  store: Int32Array;
  count: number;
  /** The number of 32-bit words in a position. */
  words: number;
  stride: number;
}

// One array, because smaller ones would come from the allocator's heap and be committed at once.
const MEMORY = new Int32Array(18 << 20);

/** The records of the frontier being expanded. */
export const PARENTS = MEMORY.subarray(0, 4 << 20);
/** The records of its children. */
export const CHILDREN = MEMORY.subarray(4 << 20, 10 << 20);
/** The children's hash table during expansion, then their offsets in order of score. */
export const SLOTS = MEMORY.subarray(10 << 20, 12 << 20);
/** The link of every position that was kept, depth after depth. */
export const BACK_POINTERS = MEMORY.subarray(12 << 20);

const BUCKET_BITS = 12;
const histogram = new Int32Array((1 << BUCKET_BITS) + 1);

/** Counting sort: writes the records' offsets into {@link SLOTS}, lowest scores first. */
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
