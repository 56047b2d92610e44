/**
 * A fact says that one hole holds a peg, or that it is empty. A jump touches three holes. It needs
 * one fact about each of them, and turns that fact into its opposite.
 * @module
 */
import type { Board } from '../../board/board';
import { hasPeg, memoisePerBoard, tablesOf, type BoardTables } from '../bitboard';

/** Twice the hole, plus 1 for a peg. For example, 6 says that hole 3 is empty, and 7 that it is not. */
export type Fact = number;

/** Which jumps need which facts. */
export interface JumpFacts {
  /** By jump. */
  needs: Fact[][];
  /** By fact. */
  neededBy: number[][];
}

/** The hole that a fact is about. */
export function holeOf(fact: Fact): number {
  return fact >> 1;
}

/** The other fact about the same hole. */
export function opposite(fact: Fact): Fact {
  return fact ^ 1;
}

/** The fact that is true of a hole in a position. */
export function factAt(position: Int32Array, hole: number): Fact {
  return 2 * hole + +hasPeg(position, 0, hole);
}

/** Whether a fact is true in a position. */
export function isTrue(position: Int32Array, fact: Fact): boolean {
  return factAt(position, holeOf(fact)) === fact;
}

/** Whether all these facts are true in a position. */
export function areTrue(position: Int32Array, facts: readonly Fact[]): boolean {
  for (const fact of facts) if (!isTrue(position, fact)) return false;
  return true;
}

/** The holes that have a peg in only one of two positions. */
export function holesThatDiffer({ holes }: BoardTables, a: Int32Array, b: Int32Array): number[] {
  return [...Array(holes).keys()].filter((hole) => factAt(a, hole) !== factAt(b, hole));
}

/** Whether one of a jump's needs is the opposite of one of these facts. */
export function isBlockedBy(needs: readonly Fact[], facts: readonly Fact[]): boolean {
  return needs.some((need) => facts.includes(opposite(need)));
}

/**
 * The jumps that could be the first to touch a region, given the fact that is true of each of its
 * holes. Such a jump needs one of those facts, and the opposite of none.
 */
export function firstToTouch({ needs, neededBy }: JumpFacts, facts: readonly Fact[]): number[] {
  const touching = new Set(facts.flatMap((fact) => neededBy[fact]));
  return [...touching].filter((jump) => !isBlockedBy(needs[jump], facts));
}

/** The facts of a board's jumps, computed on first use. */
export const jumpFactsOf: (board: Board) => JumpFacts = memoisePerBoard((board) => {
  const { from, over, to, allJumps, holes } = tablesOf(board);
  const needs = allJumps.map((jump) => [2 * from[jump] + 1, 2 * over[jump] + 1, 2 * to[jump]]);
  const neededBy = Array.from({ length: 2 * holes }, (): number[] => []);
  needs.forEach((facts, jump) => facts.forEach((fact) => neededBy[fact].push(jump)));
  return { needs, neededBy };
});

/** The same facts, with only the jumps that pass `isKept` listed in `neededBy`. */
export function restrictedTo(
  { needs, neededBy }: JumpFacts,
  isKept: (jump: number) => boolean,
): JumpFacts {
  return { needs, neededBy: neededBy.map((jumps) => jumps.filter(isKept)) };
}
