/**
 * A node of the branch-and-cut search.
 * @module
 */
import { bitboardOf, type BoardTables } from '../bitboard';
import { surplusOf, surplusWithout } from '../pruning/pagoda';
import { jumpMask, type StartNode, type TargetedSpace } from '../search-space';

/**
 * The wins from one start that play all the forced jumps, at any time and in any order. Their other
 * jumps are called the free jumps, and none of those is banned.
 */
export interface Subproblem {
  /** The start, as a bitboard. */
  start: Int32Array;
  /** A jump that is listed twice must be played twice. */
  forced: readonly number[];
  /** By jump. The search bans more jumps as it rules them out. */
  isBanned: Uint8Array;
  /** By hole: how many more pegs the free jumps must take off the hole than they put on it. */
  surplus: Int32Array;
}

/** All wins from one of a space's starts. */
export function rootOf(space: TargetedSpace, { pegs }: StartNode): Subproblem {
  const surplus = surplusOf(space.tables, pegs, space.target);
  const isBanned = jumpMask(space, space.jumps).map((isListed) => 1 - isListed);
  return { start: bitboardOf(pegs), forced: [], isBanned, surplus };
}

/** The wins of a subproblem that have `jump` among their free jumps. */
export function withForced(tables: BoardTables, parent: Subproblem, jump: number): Subproblem {
  const surplus = surplusWithout(tables, parent.surplus, jump);
  const forced = [...parent.forced, jump];
  return { start: parent.start, forced, isBanned: parent.isBanned.slice(), surplus };
}
