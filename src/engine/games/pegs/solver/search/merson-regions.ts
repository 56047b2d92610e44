/**
 * Merson regions, a lower bound on the turns left. A region is a set of holes, such as a corner or
 * a square of four, that no outside peg can jump over while it is full. So a turn must start in
 * each full region that cannot stay full.
 * @module
 */
import type { Board } from '../../board/board';
import { bitboardOf, memoisePerBoard, tablesOf } from '../bitboard';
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

/** Counts disjoint regions in which a turn must still start. */
export class MersonRegions {
  /** Four words for each region. */
  private readonly masks: Int32Array;
  private readonly isBackward: boolean;
  private readonly isWide: boolean;

  constructor({ board, tables, target, isBackward }: SearchSpace) {
    // Backwards, the target's empty holes are the pegs that the game starts with.
    const needsTurn = (region: number[]): boolean =>
      isBackward
        ? region.every((hole) => !target?.includes(hole))
        : region.some((hole) => (target ? !target.includes(hole) : true));
    const regions = regionsOf(board).filter(needsTurn);
    this.masks = Int32Array.from(regions.flatMap((region) => [...bitboardOf(region)]));
    this.isBackward = isBackward;
    this.isWide = tables.words > 2;
  }

  /** Greedily counts the regions that are full before the remaining jumps and not after them. */
  count(store: Int32Array, at: number): number {
    const { masks, isBackward, isWide } = this;
    const flip = isBackward ? 0 : -1;
    // The empty holes of the real game. A backward search stores them as pegs.
    const a = store[at] ^ flip;
    const b = store[at + 1] ^ flip;
    const c = isWide ? store[at + 2] ^ flip : 0;
    const d = isWide ? store[at + 3] ^ flip : 0;
    let usedA = 0;
    let usedB = 0;
    let usedC = 0;
    let usedD = 0;
    let count = 0;
    for (let k = 0; k < masks.length; k += 4) {
      const emptyHoles =
        (masks[k] & a) | (masks[k + 1] & b) | (masks[k + 2] & c) | (masks[k + 3] & d);
      if ((emptyHoles !== 0) !== isBackward) continue;
      if ((masks[k] & usedA) | (masks[k + 1] & usedB)) continue;
      if ((masks[k + 2] & usedC) | (masks[k + 3] & usedD)) continue;
      usedA |= masks[k];
      usedB |= masks[k + 1];
      usedC |= masks[k + 2];
      usedD |= masks[k + 3];
      count++;
    }
    return count;
  }
}
