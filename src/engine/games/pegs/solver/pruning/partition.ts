/**
 * Partitions a board into a core and arms: small outlying parts, such as those of a cross. No jump
 * touches two arms. An arm has so few patterns of pegs that it can be solved exactly.
 * @module
 */
import type { Board } from '../../board/board';
import { distancesFrom, memoisePerBoard, tablesOf } from '../bitboard';

/** The most holes in an arm or in a piece of the core. */
export const MAX_PART_HOLES = 9;

/** The most edges in an arm's graph. Larger graphs cost more time than they save. */
const MAX_ARM_EDGES = 3200;

/** A board cut into parts. Holes are indexes from 0. */
export interface Partition {
  arms: number[][];
  /** The holes that are in no arm. */
  core: number[];
  /** Every part: the arms, then the core in pieces small enough to index a table. */
  all: number[][];
}

/** Grows arms greedily from the outermost holes inwards, merging those that meet if they fit. */
function partition(board: Board): Partition {
  const { from, over, to, allJumps } = tablesOf(board);
  const { points } = board;
  const distance = distancesFrom(board, points);
  const linked = points.map(() => new Set<number>());
  from.forEach((_, jump) => {
    const three = [from[jump], over[jump], to[jump]];
    for (const hole of three) for (const other of three) linked[hole].add(other);
  });
  const edgesIn = (arm: number[]): number =>
    allJumps.reduce((edges, jump) => {
      const inside =
        +arm.includes(from[jump]) + +arm.includes(over[jump]) + +arm.includes(to[jump]);
      return inside ? edges + 2 ** (arm.length - inside) : edges;
    }, 0);
  let arms: number[][] = [];
  for (const hole of [...points.keys()].sort((a, b) => distance[b] - distance[a])) {
    const touching = arms.filter((arm) => arm.some((other) => linked[hole].has(other)));
    const joined = [...touching.flat(), hole];
    const fits = joined.length <= MAX_PART_HOLES && edgesIn(joined) <= MAX_ARM_EDGES;
    if (fits) arms = [...arms.filter((l) => !touching.includes(l)), joined];
  }
  arms = arms.filter((arm) => arm.length > 2);
  const core = [...points.keys()].filter((hole) => !arms.some((arm) => arm.includes(hole)));
  const all = [...arms];
  for (let at = 0; at < core.length; at += MAX_PART_HOLES)
    all.push(core.slice(at, at + MAX_PART_HOLES));
  return { arms, core, all };
}

/** The partition of a board, computed on first use. */
export const partitionOf: (board: Board) => Partition = memoisePerBoard(partition);

/** A part's pattern: one bit for each of its holes, set if the hole is in `pegs`. */
export function patternOf(part: readonly number[], pegs: readonly number[]): number {
  return part.reduce((bits, hole, index) => (pegs.includes(hole) ? bits | (1 << index) : bits), 0);
}
