/**
 * The tile editor's state: nine boxes and a target, each as it was typed.
 * @module
 */
import { withQuiz } from '../../address';
import { quote } from '../../core/message';
import type { Puzzle } from '../../core/puzzle';
import { ok, refuse, type Result } from '../../core/result';
import { normalise, parseWholeNumber } from '../../core/text';
import { parseTilePuzzle } from './address';

/** The text of the boxes. */
export interface Boxes {
  squares: readonly string[];
  target: string;
  /** The editor was opened from a game with `sums=ask`, and leads back to one. */
  sums?: string;
}

/** Boxes that hold these texts, normalised and cut short enough for an address. */
export function boxesOf(
  squares: readonly (string | number)[],
  target: string | number,
  sums?: string,
): Boxes {
  const short = (text: string | number): string =>
    [...normalise(`${text}`).replaceAll(',', ' ')].slice(0, 20).join('');
  return {
    squares: squares.map(short),
    target: short(target),
    sums: normalise(sums ?? '') === 'ask' ? 'ask' : undefined,
  };
}

/** Whether a box holds something that no tile can be. */
export function isInvalid(text: string): boolean {
  return text !== '' && !(parseWholeNumber(text) >= 1 && parseWholeNumber(text) <= 99);
}

/** The puzzle in the boxes, or what it still needs. */
export function puzzleInBoxes({ squares, target, sums }: Boxes): Result<Puzzle> {
  const wrong = squares.find(isInvalid);
  if (wrong) return refuse({ kind: 'editor.notATile', text: quote(wrong) });
  const made = parseTilePuzzle({ grid: squares.join(), target });
  return made.ok ? ok(withQuiz(made.value, { sums })) : made;
}

/** The query that opens the editor on these boxes. */
export function boxesQuery({ squares, target, sums }: Boxes): string {
  // Even a blank target is written, because a link in a message may lose the commas at its end.
  const goal = encodeURIComponent(target);
  return `grid=${squares.map(encodeURIComponent)}&target=${goal}${sums ? '&sums=ask' : ''}`;
}
