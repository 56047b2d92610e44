/**
 * The outline of a peg board's wood.
 * @module
 */
import type { Point } from '../../../engine/core/rules';
import { OFFSETS, type Board, type Offset } from '../../../engine/games/pegs/board/board';
import { layoutOf, pair, type Frame } from '../../board/frame';

/** How far the wood reaches around a hole. That joins neighbours, but leaves a missing hole open. */
const RIM = 0.7;

/**
 * Whether wood runs from a hole to its neighbour at an offset. Diagonal neighbours are joined to
 * smooth a stepped edge, but not where that would close a notch or the middle of a ring.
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
  const offsets = OFFSETS[board.lattice === 'square' ? 'diagonal' : board.lattice];
  const forwards = offsets.filter(([right, down]) => down > 0 || (!down && right > 0));
  const strokes = board.holes.flatMap(({ column, row }, index) => {
    const start = `M${pair(points[index])}`;
    if (!offsets.some((offset) => isJoined(board, column, row, offset))) return `${start}h0`;
    return forwards.map((offset) => {
      const [right, down] = offset;
      if (isJoined(board, column - right, row - down, offset)) return '';
      let length = 0;
      while (isJoined(board, column + length * right, row + length * down, offset)) length++;
      const end = board.holeAt(column + length * right, row + length * down);
      return length ? `${start} ${pair(points[end - 1])}` : '';
    });
  });
  return strokes.join('');
}

const frames = new WeakMap<Board, Frame>();

/** The frame of a peg board. */
export function pegFrame(board: Board): Frame {
  let frame = frames.get(board);
  if (!frame) {
    const layout = layoutOf(board.points, RIM);
    frame = { ...layout, outline: outlineOf(board, layout.points), rim: RIM };
    frames.set(board, frame);
  }
  return frame;
}
