/**
 * Stars: one for a win, two without help, and three for a faultless game.
 * @module
 */
import type { GameName } from '../games/names';
import type { Score } from '../play/score';
import type { Progress } from '../progress';
import { LISTINGS, type Listing, type Par } from './packs';

/** What a game can earn. */
export type Stars = 0 | 1 | 2 | 3;

/** The third star is for par at pegs, and for taking nothing back at tiles. */
export function starsOf(game: GameName, score: Score | undefined, par?: Par): Stars {
  if (!score?.won) return 0;
  if (score.helped) return 1;
  const isFaultless = game === 'tiles' ? !score.tookBack : par && score.turns <= par.turns;
  return isFaultless ? 3 : 2;
}

/** The stars that these results earn on these puzzles. */
export function starsOn(listings: readonly Listing[], results: ReadonlyMap<string, Score>): number {
  return listings.reduce(
    (sum, { puzzle, par }) => sum + starsOf(puzzle.game, results.get(puzzle.key), par),
    0,
  );
}

/** A player's stars over all the packs. */
export async function countStars(
  progress: Progress,
): Promise<{ earned: number; possible: number }> {
  return { earned: starsOn(LISTINGS, await progress.results.all()), possible: 3 * LISTINGS.length };
}
