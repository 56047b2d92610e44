/**
 * How holes are labelled.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { coordinateOf } from '../../engine/games/pegs/board/board';
import type { Preferences } from '../../engine/play/preferences';
import type { HoleLabel } from '../language/translator';

/** Labels a puzzle's holes as the player likes. Bare holes keep their numbers in words. */
export function holeLabel(puzzle: Puzzle, { labels }: Preferences): HoleLabel {
  if (puzzle.game !== 'pegs' || labels !== 'coordinates') return String;
  return (hole) => coordinateOf(puzzle.board, hole);
}
