/**
 * A player's saved games, one for each puzzle.
 * @module
 */
import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { puzzleAt } from '../engine/address';
import { addressOf, type Puzzle } from '../engine/core/puzzle';
import type { GameName } from '../engine/games/names';
import { isGuided } from '../engine/lessons/lessons';
import { openAtAddress } from '../engine/lessons/tries';
import { newPlay, type Play, withRefusal } from '../engine/play/play';
import type { PlayWithLedger } from '../engine/play/batch';
import type { Ledger } from '../engine/play/ledger';
import { firstToEvict, MAX_GAMES } from './eviction';
import { effortOf, loadGame, saveGame, stageOf, triesOf, unfinishedAt } from './format/games';
import { GAME_RECORDS } from './format/kinds/games';
import { SavedGame } from './format/schemas';
import type { Profile } from './profile';
import type { Records } from './records';
import { Unfinished } from './unfinished';
import { yielding } from './yielding';

interface LoadedGame {
  text: string;
  saved: SavedGame;
  play: Play;
}

/** Each player's last game, by bucket, so that a click need not replay its moves. */
const cache = new LRUCache<string, LoadedGame>({ max: 500 });

const nameOf = (key: string): string => GAME_RECORDS.prefix + key;

/** The name of the game that a puzzle's address belongs to. */
function gameAt(address: string): string {
  return address.slice(0, address.indexOf('?'));
}

/** Reads and saves games. */
export class Games {
  constructor(
    private readonly records: Records,
    private readonly profile: Profile,
    private readonly now: number,
    private readonly unfinished: Unfinished = new Unfinished(records, profile),
  ) {}

  private async load(puzzle: Puzzle): Promise<LoadedGame | undefined> {
    const { records } = this;
    const text = await records.text(nameOf(puzzle.key));
    if (text === undefined) return undefined;
    const cached = cache.get(records.bucket);
    if (cached?.text === text && cached.play.puzzle.key === puzzle.key) return cached;
    const loaded = records.parse(nameOf(puzzle.key), text, (json) => {
      const saved = v.parse(SavedGame, json);
      return { text, saved, play: loadGame(puzzle, saved) };
    });
    cache.set(records.bucket, loaded);
    return loaded;
  }

  /** The puzzle as the player left it. */
  async open(puzzle: Puzzle): Promise<Play> {
    const loaded = await this.load(puzzle);
    if (loaded) {
      const { play, saved } = loaded;
      const effort = effortOf(saved, isGuided(puzzle) ? puzzle.lesson : undefined);
      return openAtAddress({ ...play, puzzle, effort }, saved.puzzle !== addressOf(puzzle));
    }
    const play = openAtAddress(newPlay(puzzle));
    return this.records.damaged.has(nameOf(puzzle.key))
      ? withRefusal(play, { kind: 'players.unreadable' })
      : play;
  }

  /** Whether a game of this puzzle is saved. */
  async has(puzzle: Puzzle): Promise<boolean> {
    return (await this.records.text(nameOf(puzzle.key))) !== undefined;
  }

  /** The ledger of presses of a puzzle's game, and the number of times that it has been saved. */
  async ledgerOf(puzzle: Puzzle): Promise<{ ledger: Ledger; revision: number }> {
    const { applied = [], last, movedAt, revision = 0 } = (await this.load(puzzle))?.saved ?? {};
    return { ledger: { applied, last, movedAt }, revision };
  }

  /** The saved game of a puzzle, with its ledger of presses. */
  async openWithLedger(puzzle: Puzzle): Promise<PlayWithLedger> {
    const { ledger } = await this.ledgerOf(puzzle);
    return { play: await this.open(puzzle), ledger };
  }

  /** Every saved game, by its puzzle's key. */
  all(): Promise<Map<string, SavedGame>> {
    return this.records.all(GAME_RECORDS);
  }

  /** The address of the puzzle last played in each game. */
  lastPlayed(): Partial<Record<GameName, string>> {
    return Object.fromEntries(this.profile.value.lastPlayed.map((each) => [gameAt(each), each]));
  }

  /** Whether the player has an unfinished game of this puzzle, outside the lessons. */
  async isBegun({ key }: Puzzle): Promise<boolean> {
    const game = await this.records.get(GAME_RECORDS, key);
    const address = game && unfinishedAt(game);
    return address !== undefined && !puzzleAt(address)?.lesson;
  }

  /** The newest unfinished games. */
  async inProgress(limit: number): Promise<Play[]> {
    const plays: Play[] = [];
    for (const game of await this.unfinished.newest(limit)) {
      if (plays.length >= limit) break;
      const puzzle = puzzleAt(unfinishedAt(game) ?? '');
      if (puzzle && (await this.load(puzzle))) plays.push(await this.open(puzzle));
    }
    return plays;
  }

  /** Saves a game as the player's newest. Without a `ledger`, it keeps the one that it has. */
  async save(play: Play, ledger?: Ledger): Promise<void> {
    const { records, profile } = this;
    const { puzzle } = play;
    const before = (await this.load(puzzle))?.saved;
    const time = this.markLastPlayed(puzzle);
    const { applied, last, movedAt } = ledger ?? before ?? {};
    const revision = (before?.revision ?? 0) + 1;
    const saved = Object.assign(saveGame(play, time, before), { applied, last, movedAt, revision });
    const text = JSON.stringify(saved);
    records.setText(nameOf(puzzle.key), text);
    const current = { ...play.current, time };
    cache.set(records.bucket, { text, saved, play: { ...play, current, mustAnswer: undefined } });

    this.unfinished.note(puzzle.key, saved);
    await this.unfinished.refill();

    const isFirstMove = triesOf(saved).length > 0 && !(before && triesOf(before).length);
    if (isFirstMove) profile.makeLasting();
    if (!before) profile.update({ games: profile.value.games + 1 });
    if ((!before || isFirstMove) && profile.value.games > MAX_GAMES) {
      await this.evictOne(puzzle.key, isFirstMove);
    }
  }

  /** Returns the time to save the game with: later than any other game's, whatever the clock says. */
  private markLastPlayed(puzzle: Puzzle): number {
    const { lastPlayed, time } = this.profile.value;
    const address = addressOf(puzzle);
    if (lastPlayed[0] === address) return Math.max(this.now, time);
    const others = lastPlayed.filter((each) => gameAt(each) !== puzzle.game);
    this.profile.update({ lastPlayed: [address, ...others], time: Math.max(this.now, time + 1) });
    return this.profile.value.time;
  }

  /** Brings the profile up to date after a merge: `merged` games came in, and `added` were new. */
  async afterMerge(merged: ReadonlyMap<string, SavedGame>, added: number): Promise<void> {
    for await (const key of yielding(merged.keys())) {
      const game = await this.records.get(GAME_RECORDS, key);
      if (game) this.unfinished.note(key, game);
    }
    const { lastPlayed, games, time } = this.profile.value;
    const candidates = [...merged.values()];
    for (const address of lastPlayed) {
      const own = await this.records.get(GAME_RECORDS, puzzleAt(address)?.key ?? '');
      if (own) candidates.unshift(own);
    }
    const newest = new Map<string, string>();
    for (const { puzzle } of candidates.sort((a, b) => b.current.time - a.current.time)) {
      if (!newest.has(gameAt(puzzle))) newest.set(gameAt(puzzle), puzzle);
    }
    this.profile.update({
      games: games + added,
      lastPlayed: [...newest.values()],
      time: Math.max(time, candidates[0]?.current.time ?? 0),
    });
  }

  /** A new game that has no move yet may evict only another game without a move. */
  private async evictOne(newKey: string, hasMove: boolean): Promise<void> {
    const games = await this.all();
    const isOverLimit = games.size > MAX_GAMES;
    games.delete(newKey);
    const [key, game] = firstToEvict(games) ?? [];
    if (isOverLimit && key && game && (hasMove || stageOf(game) === 'untouched')) {
      this.records.setText(nameOf(key), undefined);
      games.delete(key);
    }
    this.profile.update({ games: games.size + 1 });
  }

  /** The puzzle of the unfinished game that a move in one more puzzle would evict. */
  async nextToEvict(): Promise<Puzzle | undefined> {
    if (this.profile.value.games < MAX_GAMES) return undefined;
    const played = [...(await this.all())].filter(([, game]) => triesOf(game).length);
    const game = played.length < MAX_GAMES ? undefined : firstToEvict(played)?.[1];
    return game && stageOf(game) === 'unfinished' ? puzzleAt(game.puzzle) : undefined;
  }
}
