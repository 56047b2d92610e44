/**
 * The 3×3 grid, and the sum that each direction does.
 * @module
 */
import type { Move, Position } from '../../core/rules';

/** The square on which a win ends. */
export const CENTRE_SQUARE = 5;

/** The squares, row by row. */
export const SQUARES = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** One of the four ways to move. */
export interface Direction {
  name: 'left' | 'up' | 'down' | 'right';
  /** The change in square number. */
  offset: number;
  sign: string;
  /** The target's new value. It counts only if it is whole and positive. */
  result(target: number, mover: number): number;
}

/** The directions, in the order of their buttons. */
export const DIRECTIONS: readonly Direction[] = [
  { name: 'left', offset: -1, sign: '−', result: (t, m) => t - m },
  { name: 'up', offset: -3, sign: '×', result: (t, m) => t * m },
  { name: 'down', offset: 3, sign: '÷', result: (t, m) => t / m },
  { name: 'right', offset: 1, sign: '+', result: (t, m) => t + m },
];

/** The square next to `square`, or 0 off the grid. */
export function neighbour(square: number, { offset }: Direction): number {
  const next = square + offset;
  const leavesRow = Math.abs(offset) === 1 && Math.ceil(next / 3) !== Math.ceil(square / 3);
  return next < 1 || next > 9 || leavesRow ? 0 : next;
}

/** A move between neighbouring squares. */
export interface Slide extends Move {
  direction: Direction;
}

/** Every move that the grid's shape allows. */
export const SLIDES: readonly Slide[] = SQUARES.flatMap((from) =>
  DIRECTIONS.map((direction) => ({ from, to: neighbour(from, direction), direction })),
).filter((slide) => slide.to);

/** The slide between a move's squares, if they are neighbours. */
export function slideOf({ from, to }: Move): Slide | undefined {
  return SLIDES.find((slide) => slide.from === from && slide.to === to);
}

/** The value that a slide leaves on its target, or 0 if it is not valid. */
export function resultOf(values: Position, { from, to, direction }: Slide): number {
  if (!values[from - 1] || !values[to - 1]) return 0;
  const result = direction.result(values[to - 1], values[from - 1]);
  return result > 0 && Number.isInteger(result) ? result : 0;
}

/** The direction of a move between neighbours. */
export function directionOf(move: Move): Direction {
  return (slideOf(move) as Slide).direction;
}

/** The sum that a legal move works out: `6 + 3 = 9`. */
export function calculationOf(position: Position, move: Move): string {
  const mover = position[move.from - 1];
  const target = position[move.to - 1];
  const { sign, result } = directionOf(move);
  return `${target} ${sign} ${mover} = ${result(target, mover)}`;
}

/** The grid as three lines of text with aligned columns. A dot is an empty square. */
export function writeGrid(position: readonly number[]): string {
  const texts = position.map((value) => `${value || '·'}`);
  const width = Math.max(...texts.map(({ length }) => length));
  const cells = texts.map((text) => text.padStart(width));
  return [0, 3, 6].map((first) => cells.slice(first, first + 3).join(' ')).join('\n');
}
