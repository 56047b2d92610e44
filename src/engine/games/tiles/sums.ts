/**
 * The tile game's quiz: with `sums=ask` in the address, the player types the result of each slide.
 * @module
 */
import type { Quiz } from '../../core/backend';
import { quote } from '../../core/message';
import { ok, refuse } from '../../core/result';
import { parseWholeNumber } from '../../core/text';
import { nameSlide } from './names';

/** The questions, and the check of their answers. */
export const sums: Quiz = {
  query: 'sums=ask',
  noQuestion: { kind: 'sums.noQuestion' },
  oneAtATime: { kind: 'sums.oneAtATime' },
  question: (position, move) => ({ kind: 'sums.question', move: nameSlide(position, move) }),
  correction(text, after, { to }) {
    const given = parseWholeNumber(text.replace(/^\s*=|\.\s*$/g, ''));
    if (Number.isNaN(given)) return refuse({ kind: 'sums.notANumber', text: quote(text) });
    return ok(given === after[to - 1] ? undefined : { kind: 'sums.wrong', answer: `${given}` });
  },
};
