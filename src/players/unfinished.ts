/**
 * The profile's list of a player's newest unfinished games, which spares pages reading every game.
 * @module
 */
import { unfinishedAt } from './format/games';
import { GAME_RECORDS } from './format/kinds/games';
import { SavedProfile } from './format/profile';
import { SavedGame } from './format/schemas';
import { Profile } from './profile';
import { Records } from './records';

/** The list is refilled when it has fewer games than the first number, and cut at the second. */
const MIN_LISTED = 8;
const MAX_LISTED = 2 * MIN_LISTED;

type List = NonNullable<SavedProfile['unfinished']>;

/** The newest of these games. `since` is the time of the newest one that was left out, if any. */
function listOf(games: List['games'], since?: number): List {
  games.sort((a, b) => b.time - a.time);
  return { games: games.slice(0, MAX_LISTED), since: games[MAX_LISTED]?.time ?? since };
}

function unfinishedOf(games: Iterable<[string, SavedGame]>): [string, SavedGame][] {
  return [...games]
    .filter(([, game]) => unfinishedAt(game))
    .sort(([, a], [, b]) => b.current.time - a.current.time);
}

/** Finds unfinished games, and keeps the list of them up to date. */
export class Unfinished {
  constructor(
    private readonly records: Records,
    private readonly profile: Profile,
  ) {}

  /** A profile from an earlier release has no list until the next save. */
  private get list(): List | undefined {
    const { unfinished, games } = this.profile.value;
    return unfinished ?? (games ? undefined : { games: [] });
  }

  /** The unfinished games, newest first: at least `count` of them, if there are so many. */
  async newest(count: number): Promise<SavedGame[]> {
    const { records, list } = this;
    const keys = list?.games.map(({ key }) => key) ?? [];
    let found = unfinishedOf(await records.getMany(GAME_RECORDS, keys));
    if (!list || (found.length < count && list.since !== undefined)) {
      found = unfinishedOf(await records.all(GAME_RECORDS));
    }
    return found.map(([, game]) => game);
  }

  /** Updates the list for a game that was saved. Call it before the profile's count of games changes. */
  note(key: string, game: SavedGame): void {
    const { list, profile } = this;
    if (!list) return;
    const { time } = game.current;
    const belongs = unfinishedAt(game) !== undefined && time >= (list.since ?? 0);
    const at = list.games.findIndex((each) => each.key === key);
    if (profile.value.unfinished && at === (belongs ? 0 : -1)) return;
    const games = list.games.filter((each) => each.key !== key);
    if (belongs) games.unshift({ key, time });
    profile.update({ unfinished: listOf(games, list.since) });
  }

  /** Makes the list again from all of the games, if there is none or it has run low. */
  async refill(): Promise<void> {
    const { list } = this;
    if (list && (list.since === undefined || list.games.length >= MIN_LISTED)) return;
    const found = unfinishedOf(await this.records.all(GAME_RECORDS));
    const games = found.map(([key, { current }]) => ({ key, time: current.time }));
    this.profile.update({ unfinished: listOf(games) });
  }
}
