/**
 * The squares and tiles of a picture that stands alone.
 * @module
 */
import type { Position } from '../../../engine/core/rules';
import { CENTRE_SQUARE } from '../../../engine/games/tiles/grid';
import type { TilePuzzle } from '../../../engine/games/tiles/puzzle';
import { type Glyph, widthOfDigits, writeDigits } from '../../board/digits';
import { CELL_SIZE, round } from '../../board/frame';
import type { Views } from '../../views';
import { tileLiveView } from './live';

const TALLEST_DIGITS = 28;
const WIDEST_NUMBER = 64;
/** A longer number takes two rows. */
const DIGITS_IN_A_ROW = 6;
const TARGET_DIGITS = 8;

/** A tile's number, as large as fits on the tile. */
function numberOn(value: number): Glyph[] {
  const digits = `${value}`;
  const half = Math.ceil(digits.length / 2);
  const rows =
    digits.length > DIGITS_IN_A_ROW ? [digits.slice(0, half), digits.slice(half)] : [digits];
  const height = Math.min(TALLEST_DIGITS, WIDEST_NUMBER / widthOfDigits(rows[0], 1));
  return rows.flatMap((row, at) =>
    writeDigits(row, { x: 0, y: (at - (rows.length - 1) / 2) * height * 1.45 - 1.5 }, height),
  );
}

/** SVG for what lies in the tray. */
export function tilePicture(views: Views, puzzle: TilePuzzle, position: Position): string {
  const squares = tileLiveView.frame(puzzle).points.map(({ x, y }, index) => ({
    x: round(x * CELL_SIZE),
    y: round(y * CELL_SIZE),
    isCentre: index + 1 === CENTRE_SQUARE,
    number: position[index] ? numberOn(position[index]) : undefined,
  }));
  const target = puzzle.target && {
    width: widthOfDigits(`${puzzle.target}`, TARGET_DIGITS),
    number: writeDigits(`${puzzle.target}`, { x: 0, y: 0 }, TARGET_DIGITS),
  };
  return views.render('games/tiles/picture', {
    squares,
    centre: squares[CENTRE_SQUARE - 1],
    target,
    face: puzzle.rules.isWon(position) ? '#ffd772' : '#f1e5cc',
  });
}
