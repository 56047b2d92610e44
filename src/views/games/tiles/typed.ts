/**
 * Lets tile moves be typed as the page shows them, in any language.
 *
 * @module
 */
import { normalise } from '../../../engine/core/text';
import { DIRECTIONS, SQUARES } from '../../../engine/games/tiles/grid';
import { squareName } from '../../../engine/games/tiles/notation';
import type { Viewer } from '../../viewer';

/** Typed moves, with the viewer's words for directions and places replaced by the parser's. */
export function inEnglish(text: string, { t, language }: Viewer): string {
  if (language === 'en') return text;
  const meanings = new Map<string, string>();
  // A button may have an abbreviation, whose full stop can be left out.
  const add = (word: string, meaning: string): unknown =>
    meanings.set(normalise(word).replaceAll('.', ''), meaning);
  for (const square of SQUARES) add(t(`place.${square}`), squareName(square));
  for (const { name } of DIRECTIONS) {
    add(t('tiles.move', { value: '', direction: name }), name);
    add(t(`way.${name}`), name);
    add(t(`direction.${name}`), name);
  }
  // "Top left" must be found before "left".
  const choices = [...meanings.keys()].sort((a, b) => b.length - a.length).join('|');
  const word = new RegExp(`(?<!\\p{L})(${choices})(?!\\p{L})\\.?`, 'gu');
  return normalise(text).replace(word, (_, found: string) => meanings.get(found) as string);
}
