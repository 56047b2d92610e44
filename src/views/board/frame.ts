/**
 * Where a board's cells lie in its picture, and the outline of its wood.
 * @module
 */
import type { Point } from '../../engine/core/game';
import type { Puzzle } from '../../engine/core/puzzle';
import { OFFSETS, type Board, type Offset } from '../../engine/games/pegs/board/board';
import { tileRules } from '../../engine/games/tiles/rules';

/** A board in a rectangle, in units of the distance between neighbours. */
export interface Frame {
  width: number;
  height: number;
  points: readonly Point[];
  /** The path that, filled and stroked with a round pen of width `2 * rim`, is the wood. */
  outline: string;
  rim: number;
}

/** A number as short as a drawing needs it. */
export const round = (value: number): number => Math.round(value * 100) / 100;

/** A point as a path writes it. */
export const pair = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;

/** Wide enough to join neighbours, and narrow enough to leave a missing hole open. */
const RIM = 0.7;

/**
 * Whether wood runs from a hole to the next one that way. Across a corner it smooths a staircase,
 * but not where it would close up a notch or a ring.
 */
function isJoined(board: Board, column: number, row: number, [right, down]: Offset): boolean {
  const { holeAt, lattice } = board;
  if (!holeAt(column, row) || !holeAt(column + right, row + down)) return false;
  if (lattice === 'triangular' || !right || !down) return true;
  const gaps = [
    [column + right, row],
    [column, row + down],
  ].filter(([x, y]) => !holeAt(x, y));
  if (gaps.length !== 1) return gaps.length === 2 && lattice === 'diagonal';
  const [[x, y]] = gaps;
  return OFFSETS.square.filter(([dx, dy]) => holeAt(x + dx, y + dy)).length === 2;
}

/** One stroke along each straight run of joined holes, and a dot for a hole that has none. */
function outlineOf(board: Board, points: readonly Point[]): string {
  const steps = OFFSETS[board.lattice === 'square' ? 'diagonal' : board.lattice];
  const forwards = steps.filter(([right, down]) => down > 0 || (!down && right > 0));
  const strokes = board.holes.flatMap(({ column, row }, index) => {
    const start = `M${pair(points[index])}`;
    if (!steps.some((step) => isJoined(board, column, row, step))) return `${start}h0`;
    return forwards.map((step) => {
      const [right, down] = step;
      if (isJoined(board, column - right, row - down, step)) return '';
      let length = 0;
      while (isJoined(board, column + length * right, row + length * down, step)) length++;
      const end = board.holeAt(column + length * right, row + length * down);
      return length ? `${start} ${pair(points[end - 1])}` : '';
    });
  });
  return strokes.join('');
}

function framed(points: readonly Point[], margin: number): Omit<Frame, 'outline' | 'rim'> {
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

const TRAY: Frame = {
  ...framed(tileRules().points, 0.62),
  outline: 'M.22 .22h2.8v2.8h-2.8Z',
  rim: 0.22,
};

const frames = new WeakMap<Board, Frame>();

/** The frame of a peg board; without one, that of the tiles' tray. */
export function frameOf(board?: Board): Frame {
  if (!board) return TRAY;
  let frame = frames.get(board);
  if (!frame) {
    const placed = framed(board.points, RIM);
    frame = { ...placed, outline: outlineOf(board, placed.points), rim: RIM };
    frames.set(board, frame);
  }
  return frame;
}

/** The frame that a puzzle is played in. */
export function frameFor(puzzle: Puzzle): Frame {
  return frameOf(puzzle.game === 'pegs' ? puzzle.board : undefined);
}
