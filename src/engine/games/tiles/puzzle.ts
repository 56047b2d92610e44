/**
 * Makes tile puzzles, each with its key and its one address.
 * @module
 */
import { isSamePosition, type Position } from '../../core/rules';
import type { Puzzle } from '../../core/puzzle';
import { tileRules } from './rules';

/** A tile puzzle. */
export interface TilePuzzle extends Puzzle {
  game: 'tiles';
  /** The value that the centre must end on. Without it, any value wins. */
  target?: number;
}

/** The grids of Worcester Polytechnic Institute's CS3733 puzzle; the first is the default. */
export const CONFIGS: readonly { id: string; grid: Position }[] = [
  { id: '1', grid: [1, 4, 3, 7, 2, 5, 9, 8, 6] },
  { id: '2', grid: [3, 6, 8, 9, 1, 2, 4, 5, 7] },
  { id: '3', grid: [7, 2, 8, 1, 4, 9, 6, 3, 5] },
  { id: '4', grid: [5, 9, 6, 8, 7, 3, 4, 2, 1] },
  { id: 'example', grid: [3, 6, 4, 1, 7, 9, 2, 5, 8] },
];

/** What `config=` calls a grid, if it has a name. */
export function configOf(start: Position): string | undefined {
  return CONFIGS.find(({ grid }) => isSamePosition(grid, start))?.id;
}

/** The puzzle that begins with `start`, and ends on `target`. */
export function tilePuzzle(start: Position, target?: number): TilePuzzle {
  const goal = target ? `&target=${target}` : '';
  const grid = `grid=${start.map((value) => value || '').join()}`;
  const config = configOf(start);
  // A link in a message may lose its last commas. `1,2,3,4,5,,,,` would be unreadable without them.
  const linked = /^grid=(\d+,)+,*$/.test(grid) ? grid.replace(/,$/, '%2C') : grid;
  return {
    game: 'tiles',
    start,
    target,
    rules: tileRules(target),
    key: `tiles?${grid}${goal}`,
    query: (config ? `config=${config}` : linked) + goal,
  };
}
