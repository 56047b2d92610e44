/**
 * Earlier drafts as short text. They travel in the editor's address, so undo needs no session.
 * @module
 */
import { LATTICES } from '../board/board';
import { hasSpot, HOLE, type Draft } from './draft';
import { isField, limitOf } from './limits';

/** A letter for each mark. */
const LETTERS = 'abcdefgh';

/** The most characters of all the steps together. The rest of an address can take 1,400. */
const MAX_LENGTH = 2400;

/** The lattice's initial, the columns, then each run of equal marks as a letter and its length. */
function pack({ lattice, columns, marks }: Draft): string {
  const letters = marks.map((mark) => LETTERS[mark]).join('');
  return lattice[0] + columns + letters.replace(/(.)\1+/g, (run) => run[0] + run.length);
}

function unpack(text: string): Draft | undefined {
  const [, initial, columns, runs] = /^([a-z])(\d\d?)((?:[abdfh]\d{0,3})+)$/.exec(text) ?? [];
  const lattice = LATTICES.find((name) => name[0] === initial);
  if (!lattice) return undefined;
  const letters = runs.replace(/(\D)(\d+)/g, (_, letter, length) => letter.repeat(length));
  if (!isField(+columns, letters.length / +columns)) return undefined;
  const draft = { lattice, columns: +columns, marks: [...letters].map((l) => LETTERS.indexOf(l)) };
  const fits = draft.marks.every((mark, spot) => !(mark & HOLE) || hasSpot(draft, spot));
  return fits && !limitOf(draft) ? draft : undefined;
}

/** The steps with `before` as the latest, if `after` differs from it. The oldest make room. */
export function withStep(steps: string, before: Draft, after: Draft): string {
  if (pack(before) === pack(after)) return steps;
  const all = `${pack(before)}_${steps}`.slice(0, MAX_LENGTH);
  return all.slice(0, all.lastIndexOf('_') + 1);
}

/** The latest draft of the steps and those before it, unless there is none or it is damaged. */
export function lastStep(steps: string): { draft: Draft; steps: string } | undefined {
  const end = steps.indexOf('_');
  const draft = unpack(steps.slice(0, Math.max(end, 0)));
  return draft && { draft, steps: steps.slice(end + 1) };
}
