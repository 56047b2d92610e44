/**
 * Digits as strokes of a pen, for pictures that cannot rely on a font.
 *
 * @module
 */
import type { Point } from '../../engine/core/rules';
import { pair, round } from './frame';

/** The digits from 0 to 9, each in a box that is 6 wide and 10 high. */
const DIGITS = [
  'M3 0C1 0 0 2 0 5s1 5 3 5 3-2 3-5-1-5-3-5z',
  'M1.2 2 3.8 0v10',
  'M.3 2.4C.5 1 1.5 0 3 0c1.7 0 2.8 1.1 2.8 2.6C5.8 4.8 3 6.6.2 10H6',
  'M.5 1.6C1 .6 1.9 0 3 0c1.6 0 2.6 1 2.6 2.3S4.4 4.7 2.6 4.7C4.7 4.7 6 5.7 6 7.3S4.7 10 3 10C1.7 10 .6 9.4.1 8.3',
  'M4.6 10V0L-.2 7.2H6.3',
  'M5.4 0H1.1L.6 4.5C1.3 3.9 2.1 3.6 3 3.6c1.8 0 3 1.3 3 3.2S4.7 10 2.9 10C1.7 10 .7 9.4.2 8.4',
  'M5.2.8C4.7.3 4 0 3.3 0 1.1 0 0 2.3 0 5.8 0 8.5 1.2 10 3.1 10 4.8 10 6 8.7 6 6.9S4.8 3.9 3.1 3.9C1.6 3.9.4 4.8.1 6.3',
  'M0 0H6C4 3 2.8 6 2.3 10',
  'M3 4.6C1.5 4.6.4 3.7.4 2.3S1.5 0 3 0s2.6.9 2.6 2.3S4.5 4.6 3 4.6C1.2 4.6 0 5.7 0 7.3S1.2 10 3 10s3-1.1 3-2.7S4.8 4.6 3 4.6z',
  'M.8 9.2C1.3 9.7 2 10 2.7 10 4.9 10 6 7.7 6 4.2 6 1.5 4.8 0 2.9 0 1.2 0 0 1.3 0 3.1S1.2 6.1 2.9 6.1C4.4 6.1 5.6 5.2 5.9 3.7',
];
const DIGIT_WIDTH = 6;
const DIGIT_HEIGHT = 10;
/** From the start of one digit to the start of the next. */
const ADVANCE = 8.8;

/** One digit of a number. Its path is to be stroked, with a pen about 1.7 wide. */
export interface Glyph {
  path: string;
  transform: string;
}

/** How wide a row of digits is at a height. */
export function widthOfDigits(digits: string, height: number): number {
  return round((((digits.length - 1) * ADVANCE + DIGIT_WIDTH) * height) / DIGIT_HEIGHT);
}

/** A row of digits of a height, with its middle at a point. */
export function writeDigits(digits: string, { x, y }: Point, height: number): Glyph[] {
  const scale = height / DIGIT_HEIGHT;
  const left = x - widthOfDigits(digits, height) / 2;
  return [...digits].map((digit, at) => ({
    path: DIGITS[Number(digit)],
    transform: `translate(${pair({ x: left + at * ADVANCE * scale, y: y - height / 2 })}) scale(${round(scale)})`,
  }));
}
