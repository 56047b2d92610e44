/**
 * The tile editor's state: nine boxes and a target, each as it was typed.
 * @module
 */
import { quote } from '../../core/message';
import { refuse, type Result } from '../../core/result';
import { normalise, parseWholeNumber } from '../../core/text';
import { parseTilePuzzle } from './address';
import type { TilePuzzle } from './puzzle';

/** The text of the boxes. */
export interface Boxes {
  squares: readonly string[];
  target: string;
}

/** Boxes that hold these texts, normalised and cut short enough for an address. */
export function boxesOf(squares: readonly (string | number)[], target: string | number): Boxes {
  const short = (text: string | number): string =>
    [...normalise(`${text}`).replaceAll(',', ' ')].slice(0, 20).join('');
  return { squares: squares.map(short), target: short(target) };
}

/** Whether a box holds something that no tile can be. */
export function isInvalid(text: string): boolean {
  return text !== '' && !(parseWholeNumber(text) >= 1 && parseWholeNumber(text) <= 99);
}

/** The puzzle in the boxes, or what it still needs. */
export function puzzleInBoxes({ squares, target }: Boxes): Result<TilePuzzle> {
  const wrong = squares.find(isInvalid);
  if (wrong) return refuse({ kind: 'editor.notATile', text: quote(wrong) });
  const count = squares.filter((text) => !text).length;
  if (count) return refuse({ kind: 'editor.emptyBoxes', count });
  return parseTilePuzzle({ grid: squares.join(), target });
}

/** The query that opens the editor on these boxes. */
export function boxesQuery({ squares, target }: Boxes): string {
  // Even a blank target is written, because commas at the end of an address are dropped.
  const goal = encodeURIComponent(target);
  return `grid=${squares.map(encodeURIComponent)}&target=${goal}`;
}
