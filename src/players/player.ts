/**
 * One player's settings, games and results, read record by record as they are asked for.
 * @module
 */
import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { puzzleAt } from '../engine/address';
import type { Puzzle } from '../engine/core/puzzle';
import { isBetter, type Score } from '../engine/core/score';
import { mergeRuns, type Runs } from '../engine/daily/streak';
import type { GameName } from '../engine/games/names';
import { newPlay, withRefusal, type Play } from '../engine/play/play';
import { DEFAULT_PREFERENCES, type Preferences } from '../engine/play/preferences';
import type { Progress } from '../engine/progress';
import { loadGame, saveGame, stageOf, triesOf } from './format/games';
import { SavedGame, SavedResult, SavedStreak, type Pass, type Profile } from './format/schemas';
import { renewed } from './lifetime';
import type { Records } from './records';
import { firstToEvict, MAX_GAMES } from './room';
import type { RecordChanges } from './store';

/** The last button press that changed a game, by which a repeat of it is known. */
export interface Press {
  stamp: string;
  fields: string;
  time: number;
}

interface OpenGame {
  text: string;
  saved: SavedGame;
  play: Play;
}

/** The game that each player last had open, so that a click need not play it through again. */
const lastOpen = new LRUCache<string, OpenGame>({ max: 500 });

/** The name of the game that an address belongs to. */
export function gameAt(address: string): string {
  return address.slice(0, address.indexOf('?'));
}

/** A working copy. Nothing is stored unless it was made for `Players.update`. */
export class Player implements Progress {
  /** The cookie is validly signed, but the store has nothing for it. */
  isMissing = false;
  private isProfileChanged = false;

  readonly preferences = {
    get: (): Preferences => this.currentPreferences,
    set: this.setPreferences.bind(this),
  };
  readonly games = {
    lastPlayed: (): Partial<Record<GameName, string>> => this.lastPlayed,
    open: this.open.bind(this),
    has: this.has.bind(this),
    lastPress: this.lastPress.bind(this),
    save: this.keep.bind(this),
    nextToEvict: this.nextToGo.bind(this),
    all: this.allGames.bind(this),
    inProgress: this.inProgress.bind(this),
  };
  readonly results = {
    best: this.best.bind(this),
    all: this.allResults.bind(this),
    ofMonth: this.dailyResults.bind(this),
    save: (key: string, score: Score): Promise<void> =>
      this.keepBest(`result:${key}`, { ...score, time: this.now }),
    saveDaily: (game: GameName, date: string, score: Score): Promise<void> =>
      this.keepBest(`daily:${game}:${date}`, { ...score, time: this.now }),
  };
  readonly streaks = { runs: this.streakDays.bind(this), add: this.addStreakDays.bind(this) };

  constructor(
    readonly id: string,
    readonly records: Records,
    public profile: Profile,
    private readonly now: number,
  ) {}

  /** What a session needs to name this player. */
  get pass(): Pass {
    return { id: this.id, generation: this.profile.generation };
  }

  /** Changes the profile, which is then saved with the rest. */
  setProfile(changes: Partial<Profile>): void {
    this.profile = { ...this.profile, ...changes };
    this.isProfileChanged = this.records.isChanged = true;
  }

  /** All that there is to write, with the player's life renewed. */
  changes(): RecordChanges {
    const expires = renewed(this.profile.expires, this.profile.lasting);
    if (!this.isProfileChanged && expires === this.profile.expires) return this.records.changes();
    this.records.set('profile', { ...this.profile, expires });
    return this.records.changes(expires);
  }

  private get currentPreferences(): Preferences {
    const { coach, labels, theme } = this.profile.settings;
    return {
      coach: coach?.value ?? DEFAULT_PREFERENCES.coach,
      labels: labels?.value ?? DEFAULT_PREFERENCES.labels,
      theme: theme?.value ?? DEFAULT_PREFERENCES.theme,
    };
  }

  /** Keeps each choice with its time, so that a merge can take the later one. */
  private setPreferences(changes: Partial<Preferences>): void {
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined || value === this.currentPreferences[name as keyof Preferences])
        continue;
      const settings = { ...this.profile.settings, [name]: { value, time: this.now } };
      this.setProfile({ settings, lasting: true });
    }
  }

  /** The address of the puzzle last played in each game. */
  private get lastPlayed(): Partial<Record<GameName, string>> {
    return Object.fromEntries(this.profile.lastPlayed.map((each) => [gameAt(each), each]));
  }

  private async find(puzzle: Puzzle): Promise<OpenGame | undefined> {
    const name = `game:${puzzle.key}`;
    const text = await this.records.text(name);
    if (text === undefined) return undefined;
    const known = lastOpen.get(this.id);
    if (known?.text === text && known.play.puzzle.key === puzzle.key) return known;
    const found = this.records.parse(name, text, (json) => {
      const saved = v.parse(SavedGame, json);
      return { text, saved, play: loadGame(puzzle, saved) };
    });
    lastOpen.set(this.id, found);
    return found;
  }

  /** The puzzle as the player left it. */
  private async open(puzzle: Puzzle): Promise<Play> {
    const found = await this.find(puzzle);
    if (found) return { ...found.play, puzzle };
    const wasDamaged = this.records.damaged.has(`game:${puzzle.key}`);
    return wasDamaged
      ? withRefusal(newPlay(puzzle), { kind: 'players.unreadable' })
      : newPlay(puzzle);
  }

  /** Whether anything of this puzzle is saved. */
  private async has(puzzle: Puzzle): Promise<boolean> {
    return (await this.records.text(`game:${puzzle.key}`)) !== undefined;
  }

  /** The last press that acted on this puzzle's game. */
  private async lastPress(puzzle: Puzzle): Promise<Press | undefined> {
    return (await this.find(puzzle))?.saved.press;
  }

  /** Keeps a game as the newest. */
  private async keep(play: Play, press?: Omit<Press, 'time'>): Promise<void> {
    const { puzzle } = play;
    const before = (await this.find(puzzle))?.saved;
    const time = this.turnTo(puzzle);
    const saved = saveGame(play, time, before);
    if (press) saved.press = { stamp: press.stamp, fields: press.fields, time: this.now };
    const text = JSON.stringify(saved);
    this.records.setText(`game:${puzzle.key}`, text);
    lastOpen.set(this.id, { text, saved, play: { ...play, current: { ...play.current, time } } });

    const isFirstMove = triesOf(saved).length > 0 && !(before && triesOf(before).length);
    if (isFirstMove) this.setProfile({ lasting: true });
    if (!before) this.setProfile({ games: this.profile.games + 1 });
    if ((!before || isFirstMove) && this.profile.games > MAX_GAMES) {
      await this.makeRoom(puzzle.key, isFirstMove);
    }
  }

  /** Notes the puzzle as the last played, and gives a time that is later than any other's. */
  private turnTo({ game, query }: Puzzle): number {
    const { lastPlayed, time } = this.profile;
    const address = `${game}?${query}`;
    if (lastPlayed[0] === address) return Math.max(this.now, time);
    const others = lastPlayed.filter((each) => gameAt(each) !== game);
    this.setProfile({ lastPlayed: [address, ...others], time: Math.max(this.now, time + 1) });
    return this.profile.time;
  }

  /** A game without a move pushes out only another such. */
  private async makeRoom(newKey: string, hasMove: boolean): Promise<void> {
    const games = await this.allGames();
    const isOver = games.size > MAX_GAMES;
    games.delete(newKey);
    const [key, game] = firstToEvict(games) ?? [];
    if (isOver && key && game && (hasMove || stageOf(game) === 'untouched')) {
      this.records.setText(`game:${key}`, undefined);
      games.delete(key);
    }
    this.setProfile({ games: games.size + 1 });
  }

  /** The unfinished game that a move in one more puzzle would push out. */
  private async nextToGo(): Promise<Puzzle | undefined> {
    if (this.profile.games < MAX_GAMES) return undefined;
    const played = [...(await this.allGames())].filter(([, game]) => triesOf(game).length);
    const game = played.length < MAX_GAMES ? undefined : firstToEvict(played)?.[1];
    return game && stageOf(game) === 'unfinished' ? puzzleAt(game.puzzle) : undefined;
  }

  /** Every saved game, by its puzzle's key. */
  private allGames(): Promise<Map<string, SavedGame>> {
    return this.records.all('game:', SavedGame);
  }

  private async inProgress(most: number): Promise<Play[]> {
    const unfinished = [...(await this.allGames()).values()]
      .filter((game) => triesOf(game).some(({ cursor, finished }) => cursor && !finished))
      .sort((a, b) => b.current.time - a.current.time);
    const plays: Play[] = [];
    for (const game of unfinished) {
      if (plays.length >= most) break;
      const puzzle = puzzleAt(game.puzzle);
      const found = puzzle && (await this.find(puzzle));
      if (puzzle && found) plays.push({ ...found.play, puzzle });
    }
    return plays;
  }

  /** Keeps a result under `name`, unless the one there is as good. */
  private async keepBest(name: string, result: SavedResult): Promise<void> {
    const best = await this.records.get(name, SavedResult);
    if (best && !isBetter(result, best)) return;
    this.records.set(name, result);
    if (result.turns && !this.profile.lasting) this.setProfile({ lasting: true });
  }

  /** Adds days to those that count for a streak. */
  private async addStreakDays(game: GameName, days: Runs): Promise<void> {
    const before = await this.streakDays(game);
    const runs = mergeRuns(before, days);
    if (runs.join() !== before.join()) this.records.set(`streak:${game}`, { runs, time: this.now });
  }

  private best(key: string): Promise<Score | undefined> {
    return this.records.get(`result:${key}`, SavedResult);
  }

  private allResults(): Promise<Map<string, SavedResult>> {
    return this.records.all('result:', SavedResult);
  }

  private async streakDays(game: GameName): Promise<Runs> {
    return (await this.records.get(`streak:${game}`, SavedStreak))?.runs ?? [];
  }

  private async dailyResults(game: GameName, month: string): Promise<Map<string, Score>> {
    const days = await this.records.all(`daily:${game}:${month}-`, SavedResult);
    return new Map([...days].map(([day, score]) => [`${month}-${day}`, score]));
  }
}
