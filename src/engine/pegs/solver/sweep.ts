/**
 * One pass over the positions that follow from a start, level by level. This is the hot loop,
 * so it works on flat typed arrays that each thread allocates once.
 * @module
 */
import { CHUNK, type BitTables, type Halves } from './bits';
import type { Hopeless } from './pagodas';

/** These two caps bound a thread's memory at about 40 MB. */
const MOST_POSITIONS = 3 << 20;
const MOST_SLOTS = 1 << 21;

/** A pair of neighbouring pegs is worth this much squared distance from the centre. */
const PAIR_WEIGHT = 8;
const SCORE_RANGE = 4096;

// The system gives these memory only as it is first written to.
/** The halves of every position of the pass, one level after another. */
const store = new Int32Array(2 * MOST_POSITIONS);
/** Lower is more promising. Only differences matter, so a start is mid-range. */
const scores = new Int16Array(MOST_POSITIONS);
/** The open-addressing hash of the level being built: indexes into the store, or 0. */
const slots = new Int32Array(MOST_SLOTS);
const histogram = new Int32Array(SCORE_RANGE);

/** How a pass is run. */
export interface Pass {
  tables: BitTables;
  start: Halves;
  /** How many positions of each level go on. */
  width: number;
  hopeless?: Hopeless;
  /** Told of each batch of positions visited; `true` ends the pass. */
  spend(visited: number): boolean;
}

/** What a pass found. */
export interface Swept {
  /** The longest line, as indexes into the board's jumps. */
  jumps: number[];
  /** Nothing was left out but hopeless positions, so the result is a proof. */
  exhaustive: boolean;
}

function hash(low: number, high: number, shift: number): number {
  return (Math.imul(low, 0x9e3779b1) + Math.imul(high, 0x85ebca6b)) >>> shift;
}

/** Sizes the hash to `size`, a power of two, and enters positions `first` up to `end`. */
function rehash(size: number, first: number, end: number): void {
  const shift = Math.clz32(size) + 1;
  slots.fill(0, 0, size);
  for (let index = first; index < end; index++) {
    let slot = hash(store[2 * index], store[2 * index + 1], shift);
    while (slots[slot]) slot = (slot + 1) & (size - 1);
    slots[slot] = index;
  }
}

/** Counts the pegs around a hole. Its neighbours span under 24 bits, so the halves can overlap. */
function pegsAround(neighbours: Int32Array, at: number, low: number, high: number): number {
  let bits = (low & neighbours[at]) | (high & neighbours[at + 1]);
  bits -= (bits >> 1) & 0x555555;
  bits = (bits & 0x333333) + ((bits >> 2) & 0x333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f, 0x01010101) >> 24;
}

/** Builds the level after positions `first` up to `end`. Returns its end, or -1 if it gave up. */
function expand(pass: Pass, first: number, end: number): number {
  const { allowed, flips, neighbours, drift } = pass.tables;
  const { hopeless } = pass;
  const scored = pass.width !== Infinity;
  const expected = (end - first) * (scored ? 16 : 4);
  let size = Math.min(1 << (32 - Math.clz32(expected + 255)), MOST_SLOTS);
  let shift = Math.clz32(size) + 1;
  let next = end;
  let counted = end;
  rehash(size, end, end);

  for (let parent = first; parent < end; parent++) {
    if (next - counted > 4096) {
      if (pass.spend(next - counted)) return -1;
      counted = next;
    }
    // One parent adds at most 128 positions, so there is room until the next check.
    if (next + 128 > MOST_POSITIONS) return -1;
    if ((next - end + 128) * 2 > size) {
      if (size === MOST_SLOTS) return -1;
      rehash((size *= 2), end, next);
      shift--;
    }
    const low = store[2 * parent];
    const high = store[2 * parent + 1];
    if (hopeless?.(low, high)) continue;
    const a = (low & 0xfff) * 4;
    const b = (CHUNK + (low >> 12)) * 4;
    const c = (2 * CHUNK + (high & 0xfff)) * 4;
    const d = (3 * CHUNK + (high >> 12)) * 4;

    for (let word = 0; word < 4; word++) {
      let legal = allowed[a + word] & allowed[b + word] & allowed[c + word] & allowed[d + word];
      for (; legal; legal &= legal - 1) {
        const jump = word * 32 + 31 - Math.clz32(legal & -legal);
        const childLow = low ^ flips[2 * jump];
        const childHigh = high ^ flips[2 * jump + 1];
        let slot = hash(childLow, childHigh, shift);
        let held = slots[slot];
        while (held && (store[2 * held] !== childLow || store[2 * held + 1] !== childHigh)) {
          slot = (slot + 1) & (size - 1);
          held = slots[slot];
        }
        if (held) continue;
        slots[slot] = next;
        store[2 * next] = childLow;
        store[2 * next + 1] = childHigh;
        if (scored) {
          const pairsLost =
            pegsAround(neighbours, 6 * jump, low, high) +
            pegsAround(neighbours, 6 * jump + 2, low, high) -
            pegsAround(neighbours, 6 * jump + 4, low, high);
          scores[next] = scores[parent] + drift[jump] + PAIR_WEIGHT * pairsLost;
        }
        next++;
      }
    }
  }
  return pass.spend(next - counted) ? -1 : next;
}

/** Moves the `width` lowest scores of a level to its front, by histogram rather than sorting. */
function keepBest(first: number, end: number, width: number): void {
  let [lowest, highest] = [SCORE_RANGE, 0];
  for (let index = first; index < end; index++) {
    const score = scores[index];
    histogram[score]++;
    if (score < lowest) lowest = score;
    if (score > highest) highest = score;
  }
  let cut = lowest;
  let roomAtCut = width;
  while (histogram[cut] < roomAtCut) roomAtCut -= histogram[cut++];
  histogram.fill(0, lowest, highest + 1);

  for (let index = first, kept = first; index < end; index++) {
    if (scores[index] > cut || (scores[index] === cut && roomAtCut-- <= 0)) continue;
    store[2 * kept] = store[2 * index];
    store[2 * kept + 1] = store[2 * index + 1];
    scores[kept++] = scores[index];
  }
}

/** The jump that leads from one stored position to another, or -1. */
function jumpBetween({ allowed, flips }: BitTables, parent: number, child: number): number {
  const low = store[2 * parent];
  const high = store[2 * parent + 1];
  const lowFlips = low ^ store[2 * child];
  const highFlips = high ^ store[2 * child + 1];
  for (let word = 0; word < 4; word++) {
    let legal =
      allowed[(low & 0xfff) * 4 + word] &
      allowed[(CHUNK + (low >> 12)) * 4 + word] &
      allowed[(2 * CHUNK + (high & 0xfff)) * 4 + word] &
      allowed[(3 * CHUNK + (high >> 12)) * 4 + word];
    for (; legal; legal &= legal - 1) {
      const jump = word * 32 + 31 - Math.clz32(legal & -legal);
      if (flips[2 * jump] === lowFlips && flips[2 * jump + 1] === highFlips) return jump;
    }
  }
  return -1;
}

/** Finds a line to the last level. Looking for each parent is cheaper than storing them all. */
function trace(tables: BitTables, levels: number[]): number[] {
  const jumps: number[] = [];
  let child = levels[levels.length - 1];
  for (let level = levels.length - 2; level >= 0; level--) {
    let parent = levels[level];
    while (jumpBetween(tables, parent, child) < 0) parent++;
    jumps.unshift(jumpBetween(tables, parent, child));
    child = parent;
  }
  return jumps;
}

/** Runs one pass. */
export function sweep(pass: Pass): Swept {
  store.set(pass.start);
  scores[0] = SCORE_RANGE / 2;
  const levels = [0];
  let exhaustive = true;
  for (let end = 1; ;) {
    const next = expand(pass, levels[levels.length - 1], end);
    if (next <= end) {
      return { jumps: trace(pass.tables, levels), exhaustive: exhaustive && next === end };
    }
    if (next - end > pass.width) {
      keepBest(end, next, pass.width);
      exhaustive = false;
    }
    levels.push(end);
    end = Math.min(next, end + pass.width);
  }
}
