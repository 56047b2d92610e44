/**
 * The editor's undo history, as short text. It travels in the address, so undo needs no session.
 * @module
 */
import { LATTICES } from '../board/board';
import { hasSpot, HOLE, type Draft } from './draft';
import { exceededLimit, isFieldSize } from './limits';

/** A letter for each value that a mark can have. */
const LETTERS = 'abcdefgh';

/** The longest history, in characters. That leaves enough of an address's 4 KB for the draft. */
const MAX_LENGTH = 2400;

/** The lattice's initial, the number of columns, and then the marks in run-length encoding. */
function encode({ lattice, columns, marks }: Draft): string {
  const letters = marks.map((mark) => LETTERS[mark]).join('');
  return lattice[0] + columns + letters.replace(/(.)\1+/g, (run) => run[0] + run.length);
}

function decode(text: string): Draft | undefined {
  const [, initial, columns, runs] = /^([a-z])(\d\d?)((?:[abdfh]\d{0,3})+)$/.exec(text) ?? [];
  const lattice = LATTICES.find((name) => name[0] === initial);
  if (!lattice) return undefined;
  const letters = runs.replace(/(\D)(\d+)/g, (_, letter, length) => letter.repeat(length));
  if (!isFieldSize(+columns, letters.length / +columns)) return undefined;
  const marks = [...letters].map((letter) => LETTERS.indexOf(letter));
  const draft = { lattice, columns: +columns, marks };
  const fits = marks.every((mark, spot) => !(mark & HOLE) || hasSpot(draft, spot));
  return fits && !exceededLimit(draft) ? draft : undefined;
}

/** Adds `before` to a history, if `after` differs from it. The oldest drafts are dropped for room. */
export function pushDraft(history: string, before: Draft, after: Draft): string {
  if (encode(before) === encode(after)) return history;
  const all = `${encode(before)}_${history}`.slice(0, MAX_LENGTH);
  return all.slice(0, all.lastIndexOf('_') + 1);
}

/** The latest draft of a history and the rest of it, unless the history is empty or damaged. */
export function popDraft(history: string): { draft: Draft; undoHistory: string } | undefined {
  const end = history.indexOf('_');
  const draft = decode(history.slice(0, Math.max(end, 0)));
  return draft && { draft, undoHistory: history.slice(end + 1) };
}
