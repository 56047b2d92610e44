/**
 * How many games a player keeps, and which goes when there is no room.
 * @module
 */
import { stageOf } from './format/games';
import type { SavedGame } from './format/schemas';

/** How many games a player keeps. Results are kept apart, and never go. */
export const MAX_GAMES = 2000;

const ORDER = ['untouched', 'finished', 'unfinished'];

/** The oldest game without a move, or else the oldest finished one, or else the oldest. */
export function firstToEvict(
  games: Iterable<[string, SavedGame]>,
): [string, SavedGame] | undefined {
  const ranked = [...games].map((entry) => ({ entry, rank: ORDER.indexOf(stageOf(entry[1])) }));
  ranked.sort((a, b) => a.rank - b.rank || a.entry[1].current.time - b.entry[1].current.time);
  return ranked[0]?.entry;
}
