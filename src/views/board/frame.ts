/**
 * Where a board's cells lie in its picture.
 * @module
 */
import type { Point } from '../../engine/core/rules';

/** Cells in a rectangle, in units of the distance between neighbours. */
export interface Layout {
  width: number;
  height: number;
  points: readonly Point[];
}

/** A layout with the wood that it lies on. */
export interface Frame extends Layout {
  /** The wood is this path, filled, and stroked with a round pen of width `2 * rim`. */
  outline: string;
  rim: number;
}

/** The distance between neighbouring cells in the SVG files of the wood and of a picture. */
export const CELL_SIZE = 100;

/** Rounds to two decimals, which is all that a drawing needs. */
export const round = (value: number): number => Math.round(value * 100) / 100;

/** A point as an SVG path writes it. */
export const pair = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;

/** The points in the smallest rectangle that leaves a margin around them. */
export function layoutOf(points: readonly Point[], margin: number): Layout {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const left = Math.min(...xs) - margin;
  const top = Math.min(...ys) - margin;
  return {
    width: round(Math.max(...xs) + margin - left),
    height: round(Math.max(...ys) + margin - top),
    points: points.map(({ x, y }) => ({ x: round(x - left), y: round(y - top) })),
  };
}
