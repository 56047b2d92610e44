/**
 * Practice on a lost game: from the position before the move that lost it, find one that keeps the win.
 *
 * @module
 */
import type { Review } from '../coach/review';
import { type Line, truncateLine } from '../core/line';
import type { Puzzle } from '../core/puzzle';
import { isSamePosition } from '../core/rules';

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

/**
 * The game up to and including the move that lost it, as far as `review` has found that move. A
 * puzzle that could never be won has no such move, and so nothing to practise.
 */
export function upToMistake<G extends LostGame>(game: G, review?: Review): G | undefined {
  if (review?.lost === 0) return undefined;
  return review?.lost ? { ...game, line: truncateLine(game.line, review.lost) } : game;
}

/** Whether `game` plays the last move of `other` in the same position, by any order of moves. */
export function repeatsLastMove(game: LostGame, other: LostGame): boolean {
  const { length } = other.line.moves;
  return (
    game.puzzle.key === other.puzzle.key &&
    game.line.moves.length >= length &&
    other.line.positions
      .slice(-2)
      .every((position, at) => isSamePosition(position, game.line.positions[length - 1 + at]))
  );
}

/** One loss for each mistake, in the order of `losses`. It is solved if any game with that mistake is. */
export function distinctLosses(losses: readonly Loss[]): Loss[] {
  const shortestFirst = [...losses].sort((a, b) => a.line.moves.length - b.line.moves.length);
  const mistakes = losses.map(
    (loss) => shortestFirst.find((it) => repeatsLastMove(loss, it)) ?? loss,
  );
  return [...new Set(mistakes)].map((mistake) => ({
    ...mistake,
    solved: losses.some(({ solved }, at) => solved && mistakes[at] === mistake),
  }));
}

/** The first of the losses after `game` that is not yet solved. */
export function nextLoss(losses: readonly Loss[], game: LostGame): Loss | undefined {
  const at = losses.findIndex((loss) => repeatsLastMove(game, loss));
  return losses.slice(at + 1).find(({ solved }) => !solved);
}
