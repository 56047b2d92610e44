/**
 * The lines that the analysis board keeps in its address, each as `formatMoves` writes it.
 *
 * @module
 */
import { variationsBeside } from '../play/variations';

/** How many lines are kept. */
export const MAX_KEPT_LINES = 8;

/** On the largest boards fewer are, so that the address stays within the server's limit. */
const MAX_LETTERS = 2000;

/** What separates the lines in an address. */
export const LINE_SEPARATOR = '-';

/**
 * The lines to keep once the board shows `moves`, the latest first. The first goes through that
 * position. A line that is the beginning of another is dropped, and so are the oldest.
 */
export function keepLines(lines: readonly string[], moves: string): string[] {
  const others = variationsBeside(moves, lines) ?? [];
  const current = others.find((line) => line.startsWith(moves)) ?? moves;
  let letters = 0;
  return [current, ...others.filter((line) => line !== current)]
    .slice(0, MAX_KEPT_LINES)
    .filter((line) => (letters += line.length) <= MAX_LETTERS);
}
