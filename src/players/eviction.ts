/**
 * How many games a player keeps, and which one is deleted to make room for another.
 * @module
 */
import { stageOf } from './format/games';
import type { SavedGame } from './format/schemas';

/** How many games a player keeps. Results are separate records, and are never evicted. */
export const MAX_GAMES = 2000;

const EVICTION_ORDER = ['untouched', 'finished', 'unfinished'];

/** The oldest game without a move, or else the oldest finished one, or else the oldest. */
export function firstToEvict(
  games: Iterable<[string, SavedGame]>,
): [string, SavedGame] | undefined {
  const rankOf = (game: SavedGame): number => EVICTION_ORDER.indexOf(stageOf(game));
  const ranked = [...games].map((entry) => ({ entry, rank: rankOf(entry[1]) }));
  ranked.sort((a, b) => a.rank - b.rank || a.entry[1].current.time - b.entry[1].current.time);
  return ranked[0]?.entry;
}
