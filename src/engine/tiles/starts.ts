/**
 * Tile starts in addresses: the named grids, and grids as people write them.
 * @module
 */
import type { Level, Params, Position, Puzzle } from '../game';
import { ok, refuse, type Result } from '../result';
import { either, items, plural, quote, tidy, wholeNumber } from '../text';

/** A grid with a name. */
export interface Config {
  id: string;
  name: string;
  grid: Position;
  /** By the chance that random play wins. */
  grade: Level;
}

/** The grids of Worcester Polytechnic Institute's CS3733 puzzle; the first is the default. */
export const CONFIGS: readonly Config[] = [
  { id: '1', name: 'Grid 1', grid: [1, 4, 3, 7, 2, 5, 9, 8, 6], grade: 'easy' },
  { id: '2', name: 'Grid 2', grid: [3, 6, 8, 9, 1, 2, 4, 5, 7], grade: 'easy' },
  { id: '3', name: 'Grid 3', grid: [7, 2, 8, 1, 4, 9, 6, 3, 5], grade: 'hard' },
  { id: '4', name: 'Grid 4', grid: [5, 9, 6, 8, 7, 3, 4, 2, 1], grade: 'medium' },
  { id: 'example', name: 'Example grid', grid: [3, 6, 4, 1, 7, 9, 2, 5, 8], grade: 'hard' },
];

/** Reads nine values from 1 to 99. Larger ones could grow past what a number holds exactly. */
export function parseGrid(text: string): Result<Position> {
  let values = items(tidy(text), / - |[ ,;/|()[\]]+|(?<=\d)-(?=\d)/);
  if (/^(\d{9}|\d{3} \d{3} \d{3})$/.test(values.join(' '))) values = [...values.join('')];
  const wrong = values.find((value) => !/^\d+$/.test(value));
  if (wrong) return refuse(`${quote(wrong)} is not a whole number from 1 to 99.`);
  if (values.length !== 9) {
    const digits = values.join('').length;
    const inDigits = digits === values.length ? '' : ` (${digits} digits)`;
    const found = plural(values.length, 'value') + inDigits;
    return refuse(`A grid needs nine values, like 3 6 4 / 1 7 9 / 2 5 8, but this has ${found}.`);
  }
  const outside = values.find((value) => !(wholeNumber(value) >= 1 && wholeNumber(value) <= 99));
  if (outside) return refuse(`${quote(outside)} is out of range: values go from 1 to 99.`);
  return ok(values.map(Number));
}

/** The grid that `grid` or `config` describes, or else the first. */
export function parseStart({ grid, config = CONFIGS[0].id }: Params): Result<Position> {
  if (grid !== undefined) return parseGrid(grid);
  const found = CONFIGS.find(({ id }) => id === tidy(config));
  if (found) return ok(found.grid);
  const ids = either(CONFIGS.map(({ id }) => id));
  return refuse(`There is no configuration ${quote(config)}. Choose ${ids}.`);
}

/** The name and the canonical query of a grid, however it was asked for. */
export function describeStart(start: Position): Pick<Puzzle, 'name' | 'query'> {
  const list = start.join();
  const config = CONFIGS.find(({ grid }) => grid.join() === list);
  return config
    ? { name: config.name, query: `config=${config.id}` }
    : { name: 'Your own grid', query: `grid=${list}` };
}
