/**
 * The tile game's quiz: the player types the result of each slide. Their own setting turns it on,
 * and so does `sums=ask` in the address.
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
  switched: { on: { kind: 'sums.on' }, off: { kind: 'sums.off' }, set: { kind: 'sums.set' } },
  question: (position, move) => ({ kind: 'sums.question', move: nameSlide(position, move) }),
  correction(text, after, { to }) {
    const given = parseWholeNumber(text.replace(/^\s*=|\.\s*$/g, ''));
    if (Number.isNaN(given)) return refuse({ kind: 'sums.notANumber', text: quote(text) });
    return ok(given === after[to - 1] ? undefined : { kind: 'sums.wrong', answer: `${given}` });
  },
};
