/**
 * The two ways to search. A game played backwards, with pegs and holes swapped, is a game too.
 * @module
 */
import type { Board } from '../board/board';
import type { Tables } from './bits';
import type { Problem } from './problem';

/** A position to search from, and the jumps that led to it. */
export interface Start {
  pegs: number[];
  played: number[];
}

/** What a sweep is to link: any of the starts with the target. */
export interface Route {
  board: Board;
  tables: Tables;
  /** The jumps that may be played. */
  jumps: readonly number[];
  /** The jumps that may come first, where they are fewer. */
  openings?: readonly number[];
  starts: readonly Start[];
  /** The pegs to end with. Without it, any position after `length` jumps will do. */
  target?: number[];
  length: number;
  /** It runs from the goals back to the start, on positions with pegs and holes swapped. */
  isBackward: boolean;
}

/** A route with one target, which pagodas need. */
export type Aimed = Route & { target: number[] };

/** From the start to the finish, or to one peg anywhere. */
export function forwards({ board, tables, pegs, finish, length }: Problem): Route {
  const starts = [{ pegs, played: [] }];
  const jumps = tables.everyJump;
  return { board, tables, jumps, starts, target: finish, length, isBackward: false };
}

/** The holes that are not listed. */
export function complement({ holes }: Tables, pegs: readonly number[]): number[] {
  return [...Array(holes).keys()].filter((hole) => !pegs.includes(hole));
}

/** From all the goals at once, so that there is one target however many they are. */
export function backwards({ board, tables, pegs, goals, length }: Problem): Aimed {
  const starts = goals.map((goal) => ({ pegs: complement(tables, goal), played: [] }));
  const target = complement(tables, pegs);
  return { board, tables, jumps: tables.everyJump, starts, target, length, isBackward: true };
}

/** The same route from one jump on. Backwards, its starts are the endings: one jump before a goal. */
export function stepped(route: Aimed): Aimed {
  const { from, over, to } = route.tables;
  const starts = new Map<string, Start>();
  for (const { pegs, played } of route.starts) {
    const isPeg = new Set(pegs);
    for (const jump of route.openings ?? route.jumps) {
      if (!isPeg.has(from[jump]) || !isPeg.has(over[jump]) || isPeg.has(to[jump])) continue;
      const next = [to[jump], ...pegs.filter((hole) => hole !== from[jump] && hole !== over[jump])];
      starts.set(next.sort((a, b) => a - b).join(), { pegs: next, played: [...played, jump] });
    }
  }
  return { ...route, openings: undefined, starts: [...starts.values()], length: route.length - 1 };
}

/** The jumps of a board, less those that mirror another, if the sets of holes in `fixed` stay put. */
export function unmirrored({ board, tables }: Problem, fixed: readonly number[][]): number[] {
  const { from, to, holes, everyJump } = tables;
  const symmetries = board.symmetries.filter((image) =>
    fixed.every((set) => set.every((hole) => set.includes(image[hole]))),
  );
  return everyJump.filter((j) =>
    symmetries.every((image) => image[from[j]] * holes + image[to[j]] >= from[j] * holes + to[j]),
  );
}
