/**
 * Which lesson teaches how to avoid a lost game of pegs.
 * @module
 */
import type { Line } from '../../core/line';
import { occupiedCells } from '../../core/rules';
import type { PegPuzzle } from './puzzle';

/** The id of that lesson, going by the pegs that were left. */
export function pegLessonFor(
  { board, goal, reverse }: PegPuzzle,
  { positions }: Line,
): string | undefined {
  if (reverse || goal.kind === 'figure') return undefined;
  const end = positions[positions.length - 1];
  const left = occupiedCells(end);
  // The colours of the holes tell where the last peg can finish.
  if (left.length === 1) return 'colours';
  const isCorner = (hole: number): boolean => !board.jumps.some(({ over }) => over === hole);
  const isAlone = (hole: number): boolean =>
    !board.jumpsFrom[hole - 1].some(({ over }) => end[over - 1]);
  const alone = left.filter(isAlone);
  const neverMoved = alone.filter((hole) => positions.every((position) => position[hole - 1]));
  if (neverMoved.some(isCorner)) return 'corners';
  return alone.length ? 'strand' : undefined;
}
