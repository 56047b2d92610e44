/**
 * Decides which signs of a drawing are pegs, which are empty holes, and which are no hole.
 * @module
 */
import { quote } from '../../../core/message';
import { ok, refuse, type Result } from '../../../core/result';

/** A character of a drawing. `x` counts characters from the start of its line. */
export interface Mark {
  sign: string;
  x: number;
  row: number;
}

/** The signs that a drawing uses for a peg and for an empty hole. Any other sign is no hole. */
export interface Signs {
  pegs: string[];
  empties: string[];
}

const PEGS = [...'●⚫⬤•xX1*@'];
const EMPTIES = [...'○⚪◯◦0_¤'];
/** Rings, which can stand for a peg or an empty hole. The drawing's other signs decide. */
const RINGS = [...'Oo'];
/** Dots, which can stand for a peg, an empty hole or no hole. */
export const DOTS = [...'.·-'];
/**
 * `#` normally marks a place with no hole. If a drawing has only one other sign, `#` may be the
 * peg.
 */
export const NO_HOLE = '#';
const KNOWN = [...PEGS, ...RINGS, ...DOTS, ...EMPTIES];

function countOf(marks: readonly Mark[], signs: readonly string[]): number {
  return marks.filter(({ sign }) => signs.includes(sign)).length;
}

/** Of two signs, the one with the higher rank is the peg. An unknown sign, such as `P`, beats a ring. */
function rankOf(sign: string): number {
  return [EMPTIES, DOTS, ['o'], ['O'], [], PEGS].findIndex((signs) =>
    signs.length ? signs.includes(sign) : !KNOWN.includes(sign),
  );
}

/** Which of two signs is the peg. If their ranks are equal, it is the more frequent one. */
function ofTwo(marks: readonly Mark[], signs: readonly string[]): Signs {
  const count = (sign: string): number => countOf(marks, [sign]);
  const [high, low] = [...signs].sort((a, b) => rankOf(b) - rankOf(a) || count(b) - count(a));
  // The dots are the pegs in two cases: Wikipedia's `·` with `o`, and a single ring among dots,
  // since a board with one peg would be no puzzle.
  const isWikipedia = low === '·' && count(low) > 1 && high === 'o';
  const isLoneRing =
    RINGS.includes(high) && count(high) === 1 && count(low) > 1 && DOTS.includes(low);
  return isWikipedia || isLoneRing
    ? { pegs: [low], empties: [high] }
    : { pegs: [high], empties: [low] };
}

/** The signs of a drawing, or a refusal if one among three or more has no meaning. */
export function signsOf(marks: readonly Mark[]): Result<Signs> {
  const all = [...new Set(marks.map(({ sign }) => sign))];
  const signs = all.filter((sign) => sign !== NO_HOLE);
  const among = (...lists: string[][]): string[] => signs.filter((it) => lists.flat().includes(it));
  const count = (list: readonly string[]): number => countOf(marks, list);
  const dots = among(DOTS);
  const rest = signs.filter((sign) => !dots.includes(sign));

  if (signs.length === 2) return ok(ofTwo(marks, signs));
  if (signs.length < 2) {
    const isPeg = !among(EMPTIES, DOTS).length;
    const hasHashPegs =
      all.length === 2 &&
      !among(PEGS, ['○']).length &&
      (dots.length || count([NO_HOLE]) > count(signs));
    if (hasHashPegs) return ok({ pegs: [NO_HOLE], empties: signs });
    return ok(isPeg ? { pegs: signs, empties: [] } : { pegs: [], empties: signs });
  }

  // Wikipedia's steps put `*` on the peg that moves, and `¤` on the hole that it left.
  const isStep = among(['.', '·', '*', 'o', '¤']).length === signs.length && count(['*']) <= 2;
  if (isStep && !isPadded(marks))
    return ok({ pegs: among(DOTS, ['*']), empties: among(['o', '¤']) });

  const unknown = signs.filter((sign) => !KNOWN.includes(sign));
  if (rest.length === 2 && (!unknown.length || dots.includes(marks[0].sign))) {
    const areAlike = rankOf(rest[0]) === rankOf(rest[1]) && !unknown.length;
    if (!areAlike) return ok(ofTwo(marks, rest));
  }
  if (unknown.length) {
    const [rarest] = unknown.sort((a, b) => count([a]) - count([b]));
    const { row } = marks.find(({ sign }) => sign === rarest) as Mark;
    return refuse({ kind: 'drawing.strayMark', text: quote(rarest), row: row + 1 });
  }
  const pegs = among(PEGS).length ? among(PEGS) : among(RINGS);
  const empties = rest.filter((sign) => !pegs.includes(sign));
  return ok({ pegs, empties: empties.length ? empties : dots });
}

/** Whether dots only fill the drawing out to a rectangle, as they do in the corners of a cross. */
function isPadded(marks: readonly Mark[]): boolean {
  const rows: string[] = [];
  for (const { sign, row } of marks)
    rows[row] = (rows[row] ?? '') + (DOTS.includes(sign) ? '.' : 'o');
  const isRectangle = rows.every((row) => row.length === rows[0].length);
  return isRectangle && rows.every((row) => /^\.*o+\.*$/.test(row));
}
