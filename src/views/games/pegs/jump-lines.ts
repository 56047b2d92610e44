/**
 * Draws the ways that pegs can jump.
 *
 * @module
 */
import type { Board } from '../../../engine/games/pegs/board/board';
import { pair, type Layout } from '../../board/frame';

/** An SVG path with a line along each of a board's jumps. */
export function jumpLines({ jumps }: Board, { points }: Layout): string {
  return jumps
    .filter(({ from, to }) => from < to)
    .map(({ from, to }) => `M${pair(points[from - 1])} ${pair(points[to - 1])}`)
    .join('');
}
