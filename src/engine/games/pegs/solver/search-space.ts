/**
 * Forward and backward search spaces. A game played backwards, with pegs and empty holes swapped,
 * follows the same rules, so one search serves both directions.
 * @module
 */
import type { Board } from '../board/board';
import type { BoardTables } from './bitboard';
import type { SearchProblem } from './search-problem';

/** A position to search from, and the jumps that led to it. */
export interface StartNode {
  pegs: number[];
  played: number[];
}

/** What a search explores: the lines from any of the starts to the target. */
export interface SearchSpace {
  board: Board;
  tables: BoardTables;
  /** The jumps that may be played. */
  jumps: readonly number[];
  /** If given, the first jump must be one of these. */
  firstJumps?: readonly number[];
  starts: readonly StartNode[];
  /** The pegs to end with. If absent, any position after `length` jumps wins. */
  target?: number[];
  length: number;
  /** Whether it runs from the goals to the problem's start, with pegs and empty holes swapped. */
  isBackward: boolean;
}

/** A search space with one target position, which pagoda pruning needs. */
export type TargetedSpace = SearchSpace & { target: number[] };

/** The search from the start to the finish, or to one peg anywhere. */
export function forwardSpace({ board, tables, pegs, finish, length }: SearchProblem): SearchSpace {
  const starts = [{ pegs, played: [] }];
  const jumps = tables.allJumps;
  return { board, tables, jumps, starts, target: finish, length, isBackward: false };
}

/** The holes that are not listed. */
export function complement({ holes }: BoardTables, pegs: readonly number[]): number[] {
  return [...Array(holes).keys()].filter((hole) => !pegs.includes(hole));
}

/** The search from all the goals to the start. It has one target however many goals there are. */
export function backwardSpace(problem: SearchProblem): TargetedSpace {
  const { board, tables, pegs, goals, length } = problem;
  const starts = goals.map((goal) => ({ pegs: complement(tables, goal), played: [] }));
  const target = complement(tables, pegs);
  return { board, tables, jumps: tables.allJumps, starts, target, length, isBackward: true };
}

/** The same space with its first jump played. Backwards, the new starts are the endings. */
export function afterFirstJump<Space extends SearchSpace>(space: Space): Space {
  const { from, over, to } = space.tables;
  const starts = new Map<string, StartNode>();
  for (const { pegs, played } of space.starts) {
    const isPeg = new Set(pegs);
    for (const jump of space.firstJumps ?? space.jumps) {
      if (!isPeg.has(from[jump]) || !isPeg.has(over[jump]) || isPeg.has(to[jump])) continue;
      const next = [to[jump], ...pegs.filter((hole) => hole !== from[jump] && hole !== over[jump])];
      starts.set(next.sort((a, b) => a - b).join(), { pegs: next, played: [...played, jump] });
    }
  }
  const length = space.length - 1;
  return { ...space, firstJumps: undefined, starts: [...starts.values()], length };
}

/** An array by jump, with 1 for each jump that is listed. */
export function jumpMask({ tables }: SearchSpace, jumps: readonly number[]): Uint8Array {
  const mask = new Uint8Array(tables.jumps);
  for (const jump of jumps) mask[jump] = 1;
  return mask;
}

/** For each jump, those that could be searched next in the same turn. */
export function continuationsOf({ tables, isBackward }: SearchSpace): number[][] {
  const { from, to, allJumps } = tables;
  const entering: number[][] = [];
  for (const jump of allJumps) (entering[(isBackward ? to : from)[jump]] ??= []).push(jump);
  return allJumps.map((jump) => entering[(isBackward ? from : to)[jump]] ?? []);
}

/** The symmetries of a board that map each of these sets of holes to itself. */
export function symmetriesFixing(board: Board, sets: readonly number[][]): Board['symmetries'] {
  return board.symmetries.filter((image) =>
    sets.every((set) => set.every((hole) => set.includes(image[hole]))),
  );
}

/** Symmetry reduction: one jump from each set that is equivalent while `fixed` stays in place. */
export function jumpsUpToSymmetry(problem: SearchProblem, fixed: readonly number[][]): number[] {
  const { from, to, holes, allJumps } = problem.tables;
  const symmetries = symmetriesFixing(problem.board, fixed);
  return allJumps.filter((j) =>
    symmetries.every((image) => image[from[j]] * holes + image[to[j]] >= from[j] * holes + to[j]),
  );
}

/** The backward search from every ending, up to symmetry. */
export function endingsOf(problem: SearchProblem): TargetedSpace {
  const firstJumps = jumpsUpToSymmetry(problem, [problem.pegs, problem.finish ?? []]);
  return afterFirstJump({ ...backwardSpace(problem), firstJumps });
}
