/**
 * All that this device knows of its player: their settings and streaks, their games as the server
 * last told them, and the presses that the server has not confirmed. Every tab reads and writes the
 * same store, and a page draws from it.
 */

import type { Clock } from '../../../src/engine/core/dates';
import { gameIdOf } from '../../../src/engine/core/puzzle';
import type { GameName } from '../../../src/engine/games/names';
import { mergeRuns, type Runs } from '../../../src/engine/library/daily/streak';
import type { Preferences } from '../../../src/engine/play/preferences';
import type { Press } from '../../../src/engine/play/press';
import type { Snapshot } from '../../../src/views/play/snapshot';
import type { ViewerSettings } from '../../../src/views/viewer';
import type { Items } from './items';

/** The version of {@link StoredPress} that this release writes. Version 1 has no `version`, `effect` or tally. */
const PRESS_VERSION = 2;
/** How many games are kept. */
const MAX_GAMES = 40;

/** A press that waits for the server. Later releases must go on reading every version of it. */
export interface StoredPress {
  version?: number;
  press: Press;
  /** Where it is posted, and the id of its game. */
  url: string;
  key: string;
  /** The tag of the player who made it. The server refuses it for any other. */
  player: string;
  /** By the device's clock. */
  time: number;
  /** What it changes outside its own game, which other pages show before it is confirmed. */
  effect?: {
    coach?: boolean;
    sums?: boolean;
    hasWon?: boolean;
    hasLost?: boolean;
    streak?: { game: GameName; date: string };
  };
}

/** The player who is on the device now. */
export interface KnownPlayer {
  /** Every tag that names them, the current one first. None, if the server has said only that the player has changed. */
  tags: string[];
  preferences: Preferences;
  settingsTime: number;
  chosenZone?: string;
  runs: Partial<Record<GameName, Runs>>;
  /** An upper bound on how many milliseconds the server's clock is ahead of the device's. */
  skew: number;
  /** When the request that told all this was sent, and when its reply came, by the device's clock. */
  askedAt: number;
  time: number;
}

const pressIdOf = ({ press }: StoredPress): string => `${press.page} ${press.number}`;

export class DeviceStore {
  /** @param forgetPages - deletes the cached pages, which belong to one player too. */
  constructor(
    private readonly items: Items,
    readonly now: Clock,
    private readonly forgetPages: () => void,
  ) {}

  get player(): KnownPlayer | undefined {
    return this.items.get('player', 'present');
  }

  /** Whether this tag names the player who is on the device, as far as the device knows. */
  isPresent(tag: string): boolean {
    return this.player?.tags.includes(tag) ?? true;
  }

  /** Whether a request was sent after the reply that `known` came in, so that its own reply is surely newer. */
  private isAskedAfter(askedAt: number, known: { time: number }): boolean {
    // The second case is that of a clock that has been put back.
    return askedAt > known.time || (askedAt > 0 && known.time > this.now());
  }

  /** Takes note of whom a page or a reply was made for, unless the device has heard something newer. */
  keepPlayer(viewer: ViewerSettings, askedAt: number): void {
    const { playerTags: tags, preferences, settingsTime } = viewer;
    const known = this.player;
    const isSame = !!known && tags.includes(known.tags[0]);
    if (known?.tags.length && !this.isAskedAfter(askedAt, known)) {
      const isOlder = isSame
        ? settingsTime < known.settingsTime
        : askedAt < known.askedAt || known.tags.includes(tags[0]);
      if (isOlder) return;
    }
    if (!isSame) this.forgetGames();
    const time = this.now();
    const chosenZone = viewer.isZoneChosen ? viewer.zone : undefined;
    const runs = isSame ? known.runs : {};
    // The server read its clock between the request and the reply. The known
    // bound stays if it is tighter, and this reply does not contradict it.
    const fits = known && known.skew >= viewer.now - time;
    const skew = Math.min(viewer.now - askedAt, fits ? known.skew : Infinity);
    const player = { tags, preferences, settingsTime, chosenZone, runs, skew, askedAt, time };
    this.items.set('player', 'present', player satisfies KnownPlayer);
  }

  /** Takes note that the server refused this tag, in reply to a request that was sent at `askedAt`. */
  forgetPlayer(tag: string, askedAt: number): void {
    const known = this.player;
    if (!known?.tags.includes(tag) || askedAt < known.askedAt) return;
    this.forgetGames();
    this.items.set('player', 'present', { ...known, tags: [], runs: {} });
  }

  private forgetGames(): void {
    this.items.clearExcept('press');
    this.forgetPages();
  }

  game(id: string): Snapshot | undefined {
    return this.items.get('game', id);
  }

  /** The kept games, the one last heard of first. */
  games(): Snapshot[] {
    return this.items.all<Snapshot & { time: number }>('game').reverse();
  }

  /** Keeps a game, unless the device has a newer copy. For a cached page's game, `askedAt` is 0. */
  keepGame(snapshot: Snapshot, askedAt: number): void {
    const { viewer, revision, daily } = snapshot;
    if (askedAt) this.keepPlayer(viewer, askedAt);
    const { player } = this;
    if (!player?.tags.includes(viewer.playerTag)) return;
    if (daily) {
      const runs = { ...player.runs };
      for (const game of Object.keys(daily.runs) as GameName[])
        runs[game] = mergeRuns(daily.runs[game], runs[game] ?? []);
      this.items.set('player', 'present', { ...player, runs });
    }
    const id = gameIdOf(snapshot.puzzle);
    const known = this.items.get<Snapshot & { time: number }>('game', id);
    const laterBy = viewer.now - (known?.viewer.now ?? 0);
    // A lower revision is newer only if the server's store has gone back, as after a restore.
    const hasGoneBack = known && laterBy > 0 && this.isAskedAfter(askedAt, known);
    if (known && (revision - known.revision || laterBy) < 0 && !hasGoneBack) return;
    this.items.set('game', id, { ...snapshot, time: this.now() });
    if (!known)
      for (const { puzzle } of this.games().slice(MAX_GAMES))
        this.items.remove('game', gameIdOf(puzzle));
  }

  /** The presses of all players, the oldest first. Those that a later release stored are left for it. */
  presses(): StoredPress[] {
    return this.items
      .all<StoredPress>('press')
      .filter(({ version = 1 }) => version <= PRESS_VERSION);
  }

  /** Whether the waiting presses would outlast this page. They do not if storage is full. */
  get isKept(): boolean {
    return this.items.isKept('press');
  }

  addPress(press: Omit<StoredPress, 'version' | 'time'>): void {
    // The times give the order, so they rise even if the clock is put back.
    const time = Math.max(this.now(), (this.presses().at(-1)?.time ?? 0) + 1);
    const stored = { version: PRESS_VERSION, ...press, time };
    this.items.set('press', pressIdOf(stored), stored);
  }

  removePresses(presses: readonly StoredPress[]): void {
    for (const each of presses) this.items.remove('press', pressIdOf(each));
  }
}
