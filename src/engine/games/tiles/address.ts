/**
 * Reads a tile puzzle from the parameters of an address, and grids as people write them.
 * @module
 */
import type { Params } from '../../core/backend';
import type { Position } from '../../core/rules';
import { either, quote } from '../../core/message';
import { ok, refuse, type Result } from '../../core/result';
import { normalise, parseWholeNumber, splitItems } from '../../core/text';
import { SQUARES } from './grid';
import { CONFIGS, tilePuzzle, type TilePuzzle } from './puzzle';

/**
 * The nine squares of a grid that has empty ones, such as `,2,,3,4,,,,`. A link often loses the commas
 * at its end or gains one, so `,2,,3,4` is the same grid. But `1,2,3` is only a grid cut short.
 */
function squaresWithGaps(text: string): string[] | undefined {
  const places = text
    .replace(/\.$/, '')
    .split(/[,;/|]/)
    .map((place) => place.trim());
  const used = places.slice(0, places.map(Boolean).lastIndexOf(true) + 1);
  const hasGaps = used.includes('') || (used.length < 9 && places.length >= 9);
  const fits = used.length <= 9 && used.every((place) => /^\d*$/.test(place));
  return hasGaps && fits ? SQUARES.map((square) => used[square - 1] ?? '') : undefined;
}

/** Reads two to nine values from 1 to 99. Larger ones could grow past what a number holds exactly. */
export function parseGrid(typed: string): Result<Position> {
  const text = normalise(typed);
  // The page's script reads grids too, and Safari 15 has no look-behind.
  let values = splitItems(text.replace(/(\d)-(?=\d)/g, '$1,'), / - |[ ,;/|()[\]]+/);
  if (/^(\d{9}|\d{3} \d{3} \d{3})$/.test(values.join(' '))) values = [...values.join('')];
  const wrong = values.find((value) => !/^\d+$/.test(value));
  if (wrong) return refuse({ kind: 'grid.notANumber', text: quote(wrong) });
  const squares = values.length === 9 ? values : squaresWithGaps(text);
  if (!squares) {
    const count = values.length;
    const digits = values.join('').length;
    return refuse({ kind: digits === count ? 'grid.count' : 'grid.countDigits', count, digits });
  }
  const outside = values.find(
    (value) => !(parseWholeNumber(value) >= 1 && parseWholeNumber(value) <= 99),
  );
  if (outside) return refuse({ kind: 'grid.outOfRange', text: quote(outside) });
  return values.length < 2 ? refuse({ kind: 'grid.tooFew' }) : ok(squares.map(Number));
}

function parseStart({ grid, config = CONFIGS[0].id }: Params): Result<Position> {
  if (grid !== undefined) return parseGrid(grid);
  const found = CONFIGS.find(({ id }) => id === normalise(config));
  if (found) return ok(found.grid);
  const choices = either(CONFIGS.map(({ id }) => id));
  return refuse({ kind: 'address.noSuchConfig', text: quote(config), choices });
}

/** The puzzle that the parameters describe. A blank target, as a form sends it, is none. */
export function parseTilePuzzle(params: Params): Result<TilePuzzle> {
  const start = parseStart(params);
  if (!start.ok) return start;
  const text = normalise(params.target ?? '');
  const target = text ? parseWholeNumber(text) : undefined;
  if (target === undefined || target > 0) return ok(tilePuzzle(start.value, target));
  return refuse({ kind: 'address.badTarget', text: quote(text) });
}
