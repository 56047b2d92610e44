/**
 * Practice on a lost game: from the position before the move that lost it, find one that keeps the win.
 *
 * @module
 */
import { formatMoves, type Line } from '../core/line';
import type { Puzzle } from '../core/puzzle';

/** A game, up to a position that is lost. */
export interface LostGame {
  puzzle: Puzzle;
  line: Line;
}

/** One of a player's own lost games. */
export interface Loss extends LostGame {
  /** They have since found a move that keeps the win. */
  solved: boolean;
}

/** The first of the losses after `game` that is not yet solved. */
export function nextLoss(losses: readonly Loss[], game: LostGame): Loss | undefined {
  const idOf = ({ puzzle, line }: LostGame): string => `${puzzle.key} ${formatMoves(line.moves)}`;
  return losses.slice(losses.map(idOf).indexOf(idOf(game)) + 1).find(({ solved }) => !solved);
}
