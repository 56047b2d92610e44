/**
 * Merson's regions: holes, such as a corner or a square of four, that no peg from outside can jump
 * over while they are full. So each full region that must not stay full costs a turn of its own.
 * @module
 */
import type { Board } from '../../board/board';
import { bitboardOf, memoisePerBoard, tablesOf } from '../bitboard';
import type { SearchSpace } from '../search-space';

const MAX_HOLES = 4;

/** Every region that holds no smaller one, smallest first. */
const regionsOf = memoisePerBoard((board: Board): number[][] => {
  const { from, over, to, allJumps, holes } = tablesOf(board);
  const regions: number[][] = [];
  let growing = Array.from({ length: holes }, (_, hole) => [hole]);
  for (let size = 1; size <= MAX_HOLES; size++) {
    const next: number[][] = [];
    for (const part of growing) {
      if (regions.some((region) => region.every((hole) => part.includes(hole)))) continue;
      const has = (hole: number): boolean => part.includes(hole);
      // A jump that crosses it is blocked by taking in one of its ends.
      const jump = allJumps.find((j) => has(over[j]) && !has(from[j]) && !has(to[j]));
      if (jump === undefined) regions.push(part);
      else next.push([...part, from[jump]], [...part, to[jump]]);
    }
    growing = next;
  }
  return regions;
});

/** Counts regions that share no hole and each need a turn to start in them, on the rest of a route. */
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

  /** How many of them are full at the earlier end of what is left to play, and not at the later. */
  count(store: Int32Array, at: number): number {
    const { masks, isBackward, isWide } = this;
    const flip = isBackward ? 0 : -1;
    // The holes that are empty in the game.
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
      if (
        (masks[k] & usedA) |
        (masks[k + 1] & usedB) |
        (masks[k + 2] & usedC) |
        (masks[k + 3] & usedD)
      )
        continue;
      usedA |= masks[k];
      usedB |= masks[k + 1];
      usedC |= masks[k + 2];
      usedD |= masks[k + 3];
      count++;
    }
    return count;
  }
}
