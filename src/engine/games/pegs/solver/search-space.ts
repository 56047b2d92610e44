/**
 * The two ways to search. A game played backwards, with pegs and holes swapped, is a game too.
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

/** What a sweep is to link: any of the starts with the target. */
export interface SearchSpace {
  board: Board;
  tables: BoardTables;
  /** The jumps that may be played. */
  jumps: readonly number[];
  /** The jumps that may come first, where they are fewer. */
  firstJumps?: readonly number[];
  starts: readonly StartNode[];
  /** The pegs to end with. Without it, any position after `length` jumps will do. */
  target?: number[];
  length: number;
  /** It runs from the goals back to the start, on positions with pegs and holes swapped. */
  isBackward: boolean;
}

/** A route with one target, which pagodas need. */
export type TargetedSpace = SearchSpace & { target: number[] };

/** From the start to the finish, or to one peg anywhere. */
export function forwardSpace({ board, tables, pegs, finish, length }: SearchProblem): SearchSpace {
  const starts = [{ pegs, played: [] }];
  const jumps = tables.allJumps;
  return { board, tables, jumps, starts, target: finish, length, isBackward: false };
}

/** The holes that are not listed. */
export function complement({ holes }: BoardTables, pegs: readonly number[]): number[] {
  return [...Array(holes).keys()].filter((hole) => !pegs.includes(hole));
}

/** From all the goals at once, so that there is one target however many they are. */
export function backwardSpace({
  board,
  tables,
  pegs,
  goals,
  length,
}: SearchProblem): TargetedSpace {
  const starts = goals.map((goal) => ({ pegs: complement(tables, goal), played: [] }));
  const target = complement(tables, pegs);
  return { board, tables, jumps: tables.allJumps, starts, target, length, isBackward: true };
}

/** The same route from one jump on. Backwards, its starts are the endings: one jump before a goal. */
export function afterFirstJump(space: TargetedSpace): TargetedSpace {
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
  return {
    ...space,
    firstJumps: undefined,
    starts: [...starts.values()],
    length: space.length - 1,
  };
}

/** The symmetries of a board that map each of these sets of holes to itself. */
export function symmetriesFixing(board: Board, sets: readonly number[][]): Board['symmetries'] {
  return board.symmetries.filter((image) =>
    sets.every((set) => set.every((hole) => set.includes(image[hole]))),
  );
}

/** The jumps of a board, less those that mirror another, if the sets of holes in `fixed` stay put. */
export function jumpsUpToSymmetry(
  { board, tables }: SearchProblem,
  fixed: readonly number[][],
): number[] {
  const { from, to, holes, allJumps } = tables;
  const symmetries = symmetriesFixing(board, fixed);
  return allJumps.filter((j) =>
    symmetries.every((image) => image[from[j]] * holes + image[to[j]] >= from[j] * holes + to[j]),
  );
}
