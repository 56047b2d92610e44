/**
 * Lets tile moves be typed as the page shows them, in any language.
 * @module
 */
import { DIRECTIONS, SQUARES } from '../../../engine/games/tiles/grid';
import type { Viewer } from '../../viewer';

/** A language's words for directions and places, in the same order for every language. */
function wordsOf({ t }: Viewer): string[] {
  const directions = DIRECTIONS.flatMap(({ name }) => [
    t('tiles.move', { value: '', direction: name }),
    t(`way.${name}`),
  ]);
  const places = SQUARES.map((square) => t(`place.${square}`));
  return [...directions, ...places].map((word) => word.trim().toLowerCase());
}

/** Typed moves with the viewer's words for directions and places put into English. */
export function inEnglish(text: string, viewer: Viewer, english: Viewer): string {
  if (viewer.language === english.language) return text;
  const own = wordsOf(viewer);
  const theirs = wordsOf(english);
  // "Top left" must be found before "left".
  const choices = own
    .toSorted((a, b) => b.length - a.length)
    .join('|')
    .replaceAll('.', '\\.');
  const word = new RegExp(`(?<!\\p{L})(?:${choices})(?!\\p{L})`, 'giu');
  return text.replace(word, (found) => theirs[own.indexOf(found.toLowerCase())] ?? found);
}
