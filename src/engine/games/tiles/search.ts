/**
 * An exhaustive depth-first search. A grid is small enough for that, so it needs no budget.
 * @module
 */
import type { Analysis, Lookup } from '../../core/analysis';
import type { Move, Position } from '../../core/rules';
import { CENTRE_SQUARE, resultOf, SLIDES } from './grid';
import type { TilePuzzle } from './puzzle';

const bit = (square: number): number => 1 << (square - 1);

/** For each set of squares, the slides within it. The centre tile must not move, as nothing can replace it. */
const SLIDES_WITHIN = Array.from({ length: 512 }, (_, squares) =>
  SLIDES.filter(
    ({ from, to }) => from !== CENTRE_SQUARE && squares & bit(from) && squares & bit(to),
  ),
);

/** For each set of squares, whether all are joined to the centre. A grid with a tile cut off is lost. */
const IS_CONNECTED = Array.from({ length: 512 }, (_, squares) => {
  let reached = squares & bit(CENTRE_SQUARE);
  for (let before = 0; before !== reached;) {
    before = reached;
    for (const { from, to } of SLIDES) if (reached & bit(from)) reached |= squares & bit(to);
  }
  return reached === squares;
});

function occupiedSquares(position: Position): number {
  return position.reduce((all, value, at) => (value ? all | bit(at + 1) : all), 0);
}

/** Everything that trying every line finds. */
export interface Exploration {
  /** The first winning line. */
  line: Move[];
  /** Every value that the centre can end on, in order. */
  finals: number[];
  /** How many sequences of moves end on each of them. */
  ways: ReadonlyMap<number, number>;
  /** The exact chance of winning by random moves that leave the centre tile where it is. */
  chance: number;
}

/** Tries every line that could win, with `goal` as the target. It stops after `enough` wins. */
export function explore(position: Position, goal?: number, enough: number = Infinity): Exploration {
  const values = position.slice();
  const path: Move[] = [];
  const ways = new Map<number, number>();
  let line: Move[] = [];

  function chanceFrom(squares: number): number {
    if (squares === bit(CENTRE_SQUARE)) {
      const final = values[CENTRE_SQUARE - 1];
      ways.set(final, (ways.get(final) ?? 0) + 1);
      if (goal && final !== goal) return 0;
      if (!line.length) line = path.map(({ from, to }) => ({ from, to }));
      enough--;
      return 1;
    }
    let choices = 0;
    let total = 0;
    for (const slide of SLIDES_WITHIN[squares]) {
      const result = resultOf(values, slide);
      if (!result) continue;
      choices++;
      const rest = squares ^ bit(slide.from);
      if (!IS_CONNECTED[rest] || !enough) continue;
      const mover = values[slide.from - 1];
      const target = values[slide.to - 1];
      values[slide.from - 1] = 0;
      values[slide.to - 1] = result;
      path.push(slide);
      total += chanceFrom(rest);
      path.pop();
      values[slide.from - 1] = mover;
      values[slide.to - 1] = target;
    }
    return choices && total / choices;
  }

  const chance = chanceFrom(occupiedSquares(position));
  return { line, finals: [...ways.keys()].sort((a, b) => a - b), ways, chance };
}

/** A win, and how many of its moves multiply or divide by 1, which gives a pupil nothing to work out. */
export interface CountedWin {
  line: Move[];
  byOne: number;
}

/**
 * For each value that the centre can end on with no result above `most`, the win that least often
 * multiplies or divides by 1. Wins that do so more than `maxByOne` times are left out.
 */
export function winsWithin(
  position: Position,
  most: number,
  maxByOne: number = Infinity,
): Map<number, CountedWin> {
  const wins = new Map<number, CountedWin>();
  function search(values: Position, squares: number, line: Move[], byOne: number): void {
    if (squares === bit(CENTRE_SQUARE)) {
      const final = values[CENTRE_SQUARE - 1];
      if (byOne < (wins.get(final)?.byOne ?? Infinity)) wins.set(final, { line, byOne });
    }
    for (const slide of SLIDES_WITHIN[squares]) {
      const { from, to, direction } = slide;
      const rest = squares ^ bit(from);
      const result = IS_CONNECTED[rest] ? resultOf(values, slide) : 0;
      if (!result || result > most) continue;
      const isByOne =
        ['up', 'down'].includes(direction.name) && [values[from - 1], values[to - 1]].includes(1);
      const count = byOne + Number(isByOne);
      if (count > maxByOne) continue;
      const next = values.slice();
      next[from - 1] = 0;
      next[to - 1] = result;
      search(next, rest, [...line, { from, to }], count);
    }
  }
  search(position, occupiedSquares(position), [], 0);
  return wins;
}

/** The win with no result above `most` that least often multiplies or divides by 1. */
export function bestWinWithin({ start, target }: TilePuzzle, most: number): Move[] | undefined {
  const wins = [...winsWithin(start, most)].filter(([final]) => !target || final === target);
  return wins.map(([, win]) => win).sort((a, b) => a.byOne - b.byOne)[0]?.line;
}

/** A winning line, if there is one, and every value that the centre can end on. */
export function solveGrid(position: Position, target?: number): Analysis {
  const { line, finals, chance } = explore(position, target);
  return { verdict: chance ? 'winnable' : 'lost', line, settled: true, finals };
}

/** How many sequences of moves end on `target`, or without one, on any value. */
export function countWins(position: Position, target?: number): bigint {
  const { ways } = explore(position);
  const counts = target ? [ways.get(target) ?? 0] : [...ways.values()];
  return BigInt(counts.reduce((sum, count) => sum + count, 0));
}

/** Analyses a grid with no move left on the request thread. The analysis includes its final value. */
export const finishedGridLookup: Lookup = (puzzle, position) =>
  puzzle.rules.moves(position).length
    ? undefined
    : solveGrid(position, (puzzle as TilePuzzle).target);
