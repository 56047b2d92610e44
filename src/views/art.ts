/**
 * Drawings computed from a board's points: its wood, the places of its cells, arrows and
 * thumbnails. The security policy allows no inline style, so places go into the style sheet.
 * @module
 */
import type { Game, Move, Point, Puzzle, Rules } from '../engine/game';
import { GAMES } from '../engine/games';
import { skinOf } from './skins';

/** A board centred in a square. */
interface Frame {
  size: number;
  points: Point[];
  /** The path that, stroked with a round pen of width `2 * rim`, is the board. */
  outline: string;
  rim: number;
}

const round = (value: number): number => Math.round(value * 100) / 100;
const pair = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;

/** The corners of the smallest convex shape around the points. */
function hull(points: Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const bends = (a: Point, b: Point, c: Point): boolean =>
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) > 0.01;
  return [sorted, sorted.toReversed()].flatMap((side) => {
    const kept: Point[] = [];
    for (const point of side) {
      while (kept.length > 1 && !bends(kept[kept.length - 2], kept[kept.length - 1], point)) {
        kept.pop();
      }
      kept.push(point);
    }
    return kept.slice(0, -1);
  });
}

function frame(game: Game, rules: Rules): Frame {
  const { square, rim } = skinOf(game).edge;
  const [xs, ys] = [rules.points.map(({ x }) => x), rules.points.map(({ y }) => y)];
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const size = round(Math.max(span(xs), span(ys)) + 2 * (square + rim));
  const shift = (values: number[]): number => (size - span(values)) / 2 - Math.min(...values);
  const points = rules.points.map(({ x, y }) => ({ x: x + shift(xs), y: y + shift(ys) }));
  const corners = points.flatMap(({ x, y }) =>
    [-square, square].flatMap((dx) => [-square, square].map((dy) => ({ x: x + dx, y: y + dy }))),
  );
  return { size, points, rim, outline: `M${hull(corners).map(pair).join('L')}Z` };
}

const FRAMES: Record<string, Frame> = Object.fromEntries(
  GAMES.flatMap((game) => game.boards.map((rules) => [rules.id, frame(game, rules)])),
);

/** The id of every board. */
export const BOARD_IDS: readonly string[] = Object.keys(FRAMES);

/** The data of the `wood` template: the picture of the bare board. */
export function woodView(board: string): Frame {
  return FRAMES[board];
}

/**
 * The rules that place a board's cells. On the board itself, the class `from5` takes the place of
 * cell 5, from which a travelling piece then starts.
 */
export function boardStyle(board: string, woodUrl: string): string {
  const { size, points } = FRAMES[board];
  const places = points.map(
    ({ x, y }, at) =>
      `.${board}>:nth-child(${at + 1}),.${board}.from${at + 1}{--x:${round(x)};--y:${round(y)}}`,
  );
  return `.${board}{--size:${size};--wood:url(${woodUrl})}${places.join('')}`;
}

/** An arrow for a move, which arcs around anything that it jumps. */
export function arrowPath({ id }: Rules, { from, to }: Move): { size: number; path: string } {
  const { size, points } = FRAMES[id];
  const [start, end] = [points[from - 1], points[to - 1]];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const [alongX, alongY] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const at = (along: number, aside: number): Point => ({
    x: start.x + alongX * along + alongY * aside,
    y: start.y + alongY * along - alongX * aside,
  });
  const arc = length - 1;
  const inset = 0.34 - 0.08 * arc;
  const [tail, bend, tip] = [
    at(inset, arc * 0.24),
    at(length / 2, arc * 0.8),
    at(length - inset, arc * 0.24),
  ];
  const heading = Math.atan2(tip.y - bend.y, tip.x - bend.x);
  const barb = (turn: number): string =>
    pair({
      x: tip.x - 0.12 * length * Math.cos(heading + turn),
      y: tip.y - 0.12 * length * Math.sin(heading + turn),
    });
  const head = `M${barb(0.6)}L${pair(tip)} ${barb(-0.6)}`;
  return { size, path: `M${pair(tail)}Q${pair(bend)} ${pair(tip)}${head}` };
}

/** The data of the `thumbnail` template. */
export function thumbnailView({ game, rules }: Puzzle, position: readonly number[]): object {
  const { points, ...shape } = FRAMES[rules.id];
  const dots = (filled: boolean): string =>
    points.map((point, at) => (!!position[at] === filled ? `M${pair(point)}h0` : '')).join('');
  const labels = points
    .map(({ x, y }, at) => ({ x: round(x), y: round(y), text: String(position[at]) }))
    .filter((_, at) => position[at] && skinOf(game).showsValues)
    .map((label) => (label.text.length > 3 ? { ...label, text: `${label.text[0]}…` } : label));
  return { ...shape, game: game.name, pieces: dots(true), holes: dots(false), labels };
}
