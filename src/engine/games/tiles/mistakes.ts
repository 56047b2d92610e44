/**
 * Which lesson teaches how to avoid a lost game of tiles.
 * @module
 */
import type { Line } from '../../core/line';
import { countPieces } from '../../core/rules';
import { CENTRE_SQUARE } from './grid';
import type { TilePuzzle } from './puzzle';

/** The id of that lesson, going by the tiles that were left. */
export function tileLessonFor({ start }: TilePuzzle, { positions }: Line): string {
  const end = positions[positions.length - 1];
  if (start[CENTRE_SQUARE - 1] && !end[CENTRE_SQUARE - 1]) return 'centre';
  return countPieces(end) === 1 ? 'target' : 'backwards';
}
