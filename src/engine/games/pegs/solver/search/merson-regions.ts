/**
 * Merson regions, a lower bound on the turns left. A region is a set of holes, such as a corner or
 * a square of four, that no outside peg can jump over while it is full. So a turn must start in
 * each full region that cannot stay full.
 * @module
 */
import type { Board } from '../../board/board';
import { lowestBit, memoisePerBoard, rowOf, tablesOf } from '../bitboard';
import type { SearchSpace } from '../search-space';

const MAX_REGION_HOLES = 4;

/** The minimal regions, smallest first. */
const regionsOf = memoisePerBoard((board: Board): number[][] => {
  const { from, over, to, allJumps, holes } = tablesOf(board);
  const regions: number[][] = [];
  let growing = Array.from({ length: holes }, (_, hole) => [hole]);
  for (let size = 1; size <= MAX_REGION_HOLES; size++) {
    const next: number[][] = [];
    for (const part of growing) {
      if (regions.some((region) => region.every((hole) => part.includes(hole)))) continue;
      const has = (hole: number): boolean => part.includes(hole);
      // If an outside jump crosses this set, a region must also include one of that jump's ends.
      const jump = allJumps.find((j) => has(over[j]) && !has(from[j]) && !has(to[j]));
      if (jump === undefined) regions.push(part);
      else next.push([...part, from[jump]], [...part, to[jump]]);
    }
    growing = next;
  }
  return regions;
});

/** Counts disjoint regions in which a turn must still start. Sets of regions are bit sets. */
export class MersonRegions {
  /** The number of 32-bit words in a set of regions. */
  private readonly words: number;
  private readonly bytes: number;
  private readonly all: Int32Array;
  /** Indexed by {@link rowOf}: the regions in which this byte of a position has an empty hole. */
  private readonly opened: Int32Array;
  /** For each region, those that share a hole with it. */
  private readonly overlaps: Int32Array;
  private readonly excluded: Int32Array;
  private readonly isBackward: boolean;

  constructor({ board, tables, target, isBackward }: SearchSpace) {
    // Backwards, the target's empty holes are the pegs that the game starts with.
    const needsTurn = (region: number[]): boolean =>
      isBackward
        ? region.every((hole) => !target?.includes(hole))
        : region.some((hole) => (target ? !target.includes(hole) : true));
    const regions = regionsOf(board).filter(needsTurn);
    const words = (this.words = Math.ceil(regions.length / 32));
    this.bytes = Math.ceil(tables.holes / 8);
    this.isBackward = isBackward;
    this.all = new Int32Array(words);
    this.excluded = new Int32Array(words);
    this.opened = new Int32Array(this.bytes * 256 * words);
    this.overlaps = new Int32Array(regions.length * words);
    regions.forEach((region, index) => {
      const addTo = (sets: Int32Array, row: number): number =>
        (sets[row * words + (index >> 5)] |= 1 << index);
      addTo(this.all, 0);
      regions.forEach((other, row) => {
        if (other.some((hole) => region.includes(hole))) addTo(this.overlaps, row);
      });
      for (const hole of region)
        for (let value = 0; value < 256; value++)
          // A backward search stores the empty holes of the real game as pegs.
          if (((value >> (hole & 7)) & 1) === +isBackward)
            addTo(this.opened, (hole >> 3) * 256 + value);
    });
  }

  /** Greedily counts the regions that are full before the remaining jumps and not after them. */
  count(store: Int32Array, at: number): number {
    const { words, bytes, opened, overlaps, excluded } = this;
    let count = 0;
    for (let word = 0; word < words; word++) excluded[word] = 0;
    for (let word = 0; word < words; word++) {
      let open = 0;
      for (let byte = 0; byte < bytes; byte++)
        open |= opened[rowOf(store, at, byte) * words + word];
      let left = (this.isBackward ? open : ~open) & this.all[word] & ~excluded[word];
      for (; left; left &= ~excluded[word], count++) {
        const row = ((word << 5) + lowestBit(left)) * words;
        for (let later = word; later < words; later++) excluded[later] |= overlaps[row + later];
      }
    }
    return count;
  }
}
