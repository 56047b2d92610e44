/**
 * Merging what one player has into another: for joining, importing and upgrading.
 * Merging the same things twice changes nothing.
 * @module
 */
import type * as v from 'valibot';
import { puzzleAt } from '../engine/address';
import { isBetter } from '../engine/core/score';
import type { Runs } from '../engine/daily/streak';
import { GAME_NAMES, type GameName } from '../engine/games/names';
import { MAX_TRIES } from '../engine/play/tries';
import { triesOf } from './format/games';
import { SavedGame, SavedResult, type SavedPreferences } from './format/schemas';
import { gameAt, type Player } from './player';
import { yielding } from './yielding';

/** A merge keeps more tries than play does, so that it need drop none. */
export const MAX_MERGED_TRIES = 5 * MAX_TRIES;

/** How many records are read, or imported, at a time. */
const SLICE = 100;

/** All that a player has. Games and results come with their puzzle's key; dailies with `GAME:DATE`. */
export interface PlayerData {
  settings: SavedPreferences;
  games: [string, SavedGame][];
  results: [string, SavedResult][];
  dailies: [string, SavedResult][];
  streaks: [GameName, Runs][];
}

/** Reads all that a player has. */
export async function playerDataOf(player: Player): Promise<PlayerData> {
  const streaks: PlayerData['streaks'] = [];
  for (const game of GAME_NAMES) streaks.push([game, await player.streaks.runs(game)]);
  return {
    settings: player.profile.settings,
    games: [...(await player.games.all())],
    results: [...(await player.results.all())],
    dailies: [...(await player.records.all('daily:', SavedResult))],
    streaks,
  };
}

/** Both games' tries, with the one last played on the board. It is `own` if there is none to add. */
function mergeGames(own: SavedGame, other: SavedGame): SavedGame {
  const known = new Set(triesOf(own).map(({ moves }) => moves));
  const added = triesOf(other).filter(({ moves }) => !known.has(moves) && known.add(moves));
  if (!added.length) return own;
  const isNewer = !own.current.moves || other.current.time > own.current.time;
  const { puzzle, current, screen } = isNewer && added[0] === other.current ? other : own;
  const earlier = [...triesOf(own), ...added]
    .filter((each) => each !== current)
    .sort((a, b) => +a.copied - +b.copied || b.time - a.time)
    .slice(0, MAX_MERGED_TRIES);
  return { puzzle, current, earlier, screen };
}

/** Of each setting, the later choice. */
function mergeSettings(own: SavedPreferences, other: SavedPreferences): SavedPreferences {
  const later = <Name extends keyof SavedPreferences>(name: Name): SavedPreferences[Name] =>
    (other[name]?.time ?? -1) > (own[name]?.time ?? -1) ? other[name] : own[name];
  return { coach: later('coach'), labels: later('labels'), theme: later('theme') };
}

function* slices<T>(items: readonly T[]): Generator<T[]> {
  for (let at = 0; at < items.length; at += SLICE) yield items.slice(at, at + SLICE);
}

/** The same things in parts, each small enough to save without holding up other players. */
export function* partsOf({ games, results, dailies, ...rest }: PlayerData): Generator<PlayerData> {
  const nothing = { settings: {}, games: [], results: [], dailies: [], streaks: [] };
  yield { ...nothing, ...rest };
  for (const slice of slices(games)) yield { ...nothing, games: slice };
  for (const slice of slices(results)) yield { ...nothing, results: slice };
  for (const slice of slices(dailies)) yield { ...nothing, dailies: slice };
}

/** Combines each record with the player's own, and says how many the player lacked. */
async function mergeRecords<T extends object>(
  { records }: Player,
  [prefix, schema]: [string, v.GenericSchema<unknown, T>],
  others: [string, T][],
  combine: (own: T, other: T) => T,
): Promise<number> {
  let added = 0;
  for await (const slice of yielding(slices(others))) {
    const read = slice.map(
      async ([key]) => [key, await records.get(prefix + key, schema)] as const,
    );
    const known = new Map<string, T | undefined>(await Promise.all(read));
    for (const [key, other] of slice) {
      const own = known.get(key);
      const merged = own ? combine(own, other) : other;
      if (merged !== own) records.set(prefix + key, merged);
      if (!own) added++;
      known.set(key, merged);
    }
  }
  return added;
}

/** The newest game of each kind, the latest first. */
async function lastPlayed(player: Player, added: PlayerData['games']): Promise<SavedGame[]> {
  const games = added.map(([, game]) => game);
  for (const address of player.profile.lastPlayed) {
    const own = await player.records.get(`game:${puzzleAt(address)?.key}`, SavedGame);
    if (own) games.unshift(own);
  }
  const kinds = new Set<string>();
  return games
    .sort((a, b) => b.current.time - a.current.time)
    .filter(({ puzzle }) => !kinds.has(gameAt(puzzle)) && kinds.add(gameAt(puzzle)));
}

/** Gives `player` the better results, all streak days and all tries. */
export async function merge(player: Player, other: PlayerData): Promise<void> {
  const better = (own: SavedResult, its: SavedResult): SavedResult =>
    isBetter(its, own) ? its : own;
  const added = await mergeRecords(player, ['game:', SavedGame], other.games, mergeGames);
  await mergeRecords(player, ['result:', SavedResult], other.results, better);
  await mergeRecords(player, ['daily:', SavedResult], other.dailies, better);
  for (const [game, runs] of other.streaks) await player.streaks.add(game, runs);

  const latest = await lastPlayed(player, other.games);
  const { settings, games, time } = player.profile;
  player.setProfile({
    settings: mergeSettings(settings, other.settings),
    games: games + added,
    lastPlayed: latest.map(({ puzzle }) => puzzle),
    time: Math.max(time, latest[0]?.current.time ?? 0),
    lasting: true,
  });
}
