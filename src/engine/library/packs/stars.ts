/**
 * Adds up the stars that a player has earned in the packs.
 * @module
 */
import type { Score } from '../../core/score';
import { starsOf } from '../../play/score';
import type { Progress } from '../../progress';
import { LISTINGS, type Listing } from './packs';

/** The stars that these results earn on these puzzles. */
export function sumStars(
  listings: readonly Listing[],
  results: ReadonlyMap<string, Score>,
): number {
  return listings.reduce(
    (sum, { puzzle, par }) => sum + starsOf(puzzle.game, results.get(puzzle.key), par),
    0,
  );
}

/** A player's stars over all the packs. */
export async function countStars(
  progress: Progress,
): Promise<{ earned: number; possible: number }> {
  return {
    earned: sumStars(LISTINGS, await progress.results.of(LISTINGS)),
    possible: 3 * LISTINGS.length,
  };
}
