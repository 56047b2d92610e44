/**
 * A still picture of a board in SVG. Thumbnails, worksheets and proofs are all drawn with it.
 * @module
 */
import type { Point, Position } from '../../engine/core/rules';
import { pair, round, type Layout } from './frame';

/** The same shape on each of some cells. A style sheet paints it by its class. */
export interface Layer {
  className: string;
  cells: readonly number[];
  /** A path relative to the middle of a cell. Without it, the shape is a dot of the stroke's width. */
  shape?: string;
}

/** Text on a cell. */
export interface CellLabel {
  cell: number;
  text: string;
  className?: string;
}

/** What a diagram shows, from back to front. */
export interface Drawing {
  className: string;
  /** A path behind the cells, such as the wood. */
  background?: { className: string; path: string; strokeWidth: number };
  layers: readonly Layer[];
  labels?: readonly CellLabel[];
}

/** The data of `parts/diagram`. */
export interface DiagramView {
  className: string;
  viewBox: string;
  /** For those who cannot see it. A diagram without one is decoration. */
  description: string | undefined;
  background: Drawing['background'];
  paths: { className: string; path: string }[];
  texts: (Point & { text: string; className: string | undefined })[];
}

/** A circle, as the shape of a layer. */
export function circle(radius: number): string {
  const arc = (across: number): string => `a${radius} ${radius} 0 0 0 ${across} 0`;
  return `m${-radius} 0${arc(2 * radius)}${arc(-2 * radius)}z`;
}

/** A square with rounded corners, as the shape of a layer. */
export function roundedSquare(side: number, radius: number): string {
  const edge = round(side - 2 * radius);
  const corner = (x: number, y: number): string =>
    `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const outline = [
    `h${edge}`,
    corner(1, 1),
    `v${edge}`,
    corner(-1, 1),
    `h${-edge}`,
    corner(-1, -1),
    `v${-edge}`,
    corner(1, -1),
  ];
  return `m${-edge / 2} ${-side / 2}${outline.join('')}z`;
}

/** The numbers of the cells of a position that pass a test. */
export function cellsWhere(
  position: Position,
  test: (value: number, index: number) => unknown,
): number[] {
  return position.flatMap((value, index) => (test(value, index) ? index + 1 : []));
}

/** Writing numbers is slow, and a printed replay draws the same points in each of its diagrams. */
const starts = new WeakMap<readonly Point[], string[]>();

/** The path command that moves to each point. */
function startsAt(points: readonly Point[]): string[] {
  const commands = starts.get(points) ?? points.map((point) => `M${pair(point)}`);
  starts.set(points, commands);
  return commands;
}

/** Places a drawing on a layout. */
export function diagramView(
  { width, height, points }: Layout,
  drawing: Drawing,
  description?: string,
): DiagramView {
  const { className, background, layers, labels = [] } = drawing;
  const moveTo = startsAt(points);
  return {
    className,
    viewBox: `0 0 ${width} ${height}`,
    description,
    background,
    paths: layers
      .filter(({ cells }) => cells.length)
      .map(({ className, cells, shape = 'h0' }) => ({
        className,
        path: cells.map((cell) => moveTo[cell - 1] + shape).join(''),
      })),
    texts: labels.map(({ cell, text, className }) => ({ ...points[cell - 1], text, className })),
  };
}
