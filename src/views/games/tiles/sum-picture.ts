/**
 * A picture of the sum that a player has got wrong twice. It shows a way to the result, but never
 * the result itself: dots to count for small numbers, and a number line or parts for larger ones.
 *
 * @module
 */
import { type Direction, directionOf } from '../../../engine/games/tiles/grid';
import { missesOf } from '../../../engine/play/input';
import { type Play, positionOf } from '../../../engine/play/play';
import { asksResults } from '../../../engine/play/quiz';
import { withSchoolSigns } from '../../language/numbers';
import { template, type Viewer } from '../../viewer';

const MISSES_BEFORE_PICTURE = 2;
/** The most dots that are drawn for adding and subtracting, in rows of ten. */
const MAX_COUNTED = 40;
/** The most rows or columns that are drawn for multiplying and dividing. */
const MAX_SIDE = 12;

/** A dot, or one of the `other` number that is added, or one that is `crossed` out. */
type Dot = 'dot' | 'other' | 'crossed';

/** A picture has one of `rows`, `line` and `parts`. */
export interface SumPicture {
  /** What to do with it, as the message `sums.CAPTION`. */
  caption: 'add' | 'subtract' | 'multiply' | 'divide' | 'line' | 'parts';
  rows?: Dot[][];
  /** A number line, with a label for each jump. */
  line?: { start: number; jumps: string[]; isBackwards: boolean };
  /** Rows of easier sums, whose results add up to the answer. */
  parts?: string[][];
}

const render = template<SumPicture>('games/tiles/sum-picture');

/** A number as at most three parts, by place value: 4,726 is 4,000, 700 and 26. */
function byPlaceValue(value: number, most: number = 3): number[] {
  const first = value - (value % 10 ** (`${value}`.length - 1));
  return most === 1 || first === value
    ? [value]
    : [first, ...byPlaceValue(value - first, most - 1)];
}

/** A number above 1 as at least two parts. One of a single place is split too: 7 is 5 and 2, and 30 is 20 and 10. */
function inParts(value: number): number[] {
  const unit = 10 ** (`${value}`.length - 1);
  if (value % unit || value === 1) return byPlaceValue(value);
  const first = value > 5 * unit ? 5 * unit : value - unit || value / 2;
  return [first, value - first];
}

function inRows(count: number, length: number, dotAt: (index: number) => Dot): Dot[][] {
  const dots = Array.from({ length: count }, (_, index) => dotAt(index));
  return Array.from({ length: Math.ceil(count / length) }, (_, row) =>
    dots.slice(row * length, (row + 1) * length),
  );
}

function addition(a: number, b: number): SumPicture {
  if (a + b <= MAX_COUNTED)
    return { caption: 'add', rows: inRows(a + b, 10, (at) => (at < a ? 'dot' : 'other')) };
  const jumps = byPlaceValue(Math.min(a, b)).map((part) => `+${part}`);
  return { caption: 'line', line: { start: Math.max(a, b), jumps, isBackwards: false } };
}

function subtraction(a: number, b: number): SumPicture {
  if (a <= MAX_COUNTED)
    return { caption: 'subtract', rows: inRows(a, 10, (at) => (at < a - b ? 'dot' : 'crossed')) };
  const jumps = byPlaceValue(b).map((part) => `−${part}`);
  return { caption: 'line', line: { start: a, jumps, isBackwards: true } };
}

function multiplication(a: number, b: number): SumPicture {
  const small = Math.min(a, b);
  const large = Math.max(a, b);
  if (large <= MAX_SIDE) return { caption: 'multiply', rows: inRows(a * b, large, () => 'dot') };
  const rows = byPlaceValue(small);
  const columns = rows.length > 1 ? byPlaceValue(large) : inParts(large);
  const parts = rows.map((row) => columns.map((column) => `${column} × ${row}`));
  return { caption: 'parts', parts };
}

function division(a: number, b: number): SumPicture {
  const result = a / b;
  if (b <= MAX_SIDE && result <= MAX_SIDE)
    return { caption: 'divide', rows: inRows(a, result, () => 'dot') };
  return { caption: 'parts', parts: [inParts(result).map((share) => `${share * b} ÷ ${b}`)] };
}

const PICTURES = { right: addition, left: subtraction, up: multiplication, down: division };

/** The picture of moving a tile of value `mover` in a direction, onto one of value `target`. */
export function sumPicture(way: Direction['name'], target: number, mover: number): SumPicture {
  return PICTURES[way](target, mover);
}

/** The picture for the question that is being asked, once the player needs one. */
export function sumPictureHtml(viewer: Viewer, play: Play): string {
  const { asking } = play.screen;
  if (!asking || !asksResults(play.puzzle, viewer.preferences)) return '';
  if (missesOf(play, asking) < MISSES_BEFORE_PICTURE) return '';
  const position = positionOf(play);
  const { name } = directionOf(asking);
  const picture = sumPicture(name, position[asking.to - 1], position[asking.from - 1]);
  const parts = picture.parts?.map((row) =>
    row.map((sum) => withSchoolSigns(viewer.language, sum)),
  );
  return render(viewer, { ...picture, parts });
}
