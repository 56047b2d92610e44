/**
 * The state of a play page: the saved game that the device knows, with the waiting presses on top.
 * It touches no element, so the simulation test runs it as it is.
 */

import type { Message } from '../../../src/engine/core/message';
import { gameIdOf, type Puzzle } from '../../../src/engine/core/puzzle';
import { withScore } from '../../../src/engine/core/score';
import { dateIn } from '../../../src/engine/core/zones';
import { GAME_NAMES, type GameName } from '../../../src/engine/games/names';
import { type DailyContext, reopenDaily } from '../../../src/engine/library/daily/play';
import { addDay, mergeRuns, type Runs } from '../../../src/engine/library/daily/streak';
import {
  applyBatch,
  type BatchResult,
  type PlayWithLedger,
  type ReadPress,
} from '../../../src/engine/play/batch';
import { type FormField, isInstant } from '../../../src/engine/play/command';
import { type Play, type Screen, withScreen } from '../../../src/engine/play/play';
import { changesGame, isAt, originOf, placeOf, type Press } from '../../../src/engine/play/press';
import { NO_COACH } from '../../../src/engine/play/reduce';
import { tallyOf } from '../../../src/engine/play/tally';
import { playUrl } from '../../../src/views/links';
import { commandOf } from '../../../src/views/play/command';
import type { PlayPageData, PositionNotes, PuzzleFacts } from '../../../src/views/play/page-data';
import { playIn, puzzleIn, type Snapshot } from '../../../src/views/play/snapshot';
import type { Viewer, ViewerSettings } from '../../../src/views/viewer';
import type { Outbox } from '../offline/outbox';
import type { DeviceStore, StoredPress } from '../offline/store';

/** Longer typed text does not fit in a batch, so it goes straight to the server as a plain form. */
const MAX_QUEUED_TEXT = 1200;

/** The readers of typed moves look behind in regular expressions. Safari does so from 16.4, and before that the server reads them. */
function canReadText(): boolean {
  try {
    // eslint-disable-next-line compat/compat -- this is the check for it.
    return new RegExp('(?<=a)b').test('ab');
  } catch {
    return false;
  }
}

/** What a page is made from. */
export interface PageSetup {
  /** A random id, which the page's presses carry. */
  id: string;
  snapshot: Snapshot;
  facts: PuzzleFacts;
  deviceZone: string;
  createViewer(settings: ViewerSettings): Viewer;
}

/** What a page did with a press. */
export type PressOutcome =
  /** It is shown, and waits in the store. */
  | 'queued'
  /** It changed only the screen, as selecting a piece does. */
  | 'local'
  /** Only the server can carry it out, as with a hint. */
  | 'needsServer';

/** The parts of the screen that selecting or a refusal can change. */
function selectionOn({
  selected,
  autoSelected,
  asking,
  message,
  refused,
  typed,
}: Screen): Partial<Screen> {
  return { selected, autoSelected, asking, message, refused, typed };
}

export class GamePage {
  readonly puzzle: Puzzle;
  /** The game as last heard of. The page keeps it, since the store drops it when another player comes. */
  private saved: Snapshot;
  /** The tags that have named this page's player, the latest first. */
  private tags: readonly string[];
  private settings: ViewerSettings;
  private shown: PlayWithLedger & Pick<BatchResult, 'results'>;
  /** What selecting, refusals and notices have put on the screen since the last queued press. */
  private localScreen: Partial<Screen> = {};
  private count = 0;

  constructor(
    private readonly store: DeviceStore,
    private readonly outbox: Outbox,
    private readonly setup: PageSetup,
  ) {
    this.saved = setup.snapshot;
    this.settings = this.saved.viewer;
    this.tags = this.settings.playerTags;
    this.puzzle = puzzleIn(this.saved);
    this.shown = { play: playIn(this.saved, this.puzzle), ledger: this.saved.ledger, results: [] };
    this.refresh();
  }

  /** Where the page's presses go, and for whom. */
  get target(): Pick<StoredPress, 'url' | 'player'> {
    return { url: this.viewer.url(playUrl(this.puzzle)), player: this.tags[0] };
  }

  /** The player's settings as the device knows them, and the date by its clock. */
  get viewer(): Viewer {
    const { settings, store } = this;
    const now = store.now() + (store.player?.skew ?? 0);
    const zone = settings.isZoneChosen ? settings.zone : this.setup.deviceZone;
    const preferences = this.effects().reduce(
      (known, { coach = known.coach, sums = known.sums }) => ({ ...known, coach, sums }),
      settings.preferences,
    );
    return this.setup.createViewer({
      ...settings,
      preferences,
      zone,
      now,
      today: dateIn(zone, now),
    });
  }

  /** Whether a stored press was made by this page's player, in any game. */
  private isOwn = ({ player }: StoredPress): boolean => this.tags.includes(player);

  /** Whether a stored press was made by this page's player, in this game. */
  owns = (stored: StoredPress): boolean =>
    this.isOwn(stored) && stored.key === gameIdOf(this.puzzle);

  private effects(): NonNullable<StoredPress['effect']>[] {
    return this.store.presses().flatMap((each) => (this.isOwn(each) && each.effect) || []);
  }

  /** The days that count for a game's streak, as far as the server has confirmed them. */
  private savedRuns(game: GameName): Runs {
    const known = this.store.isPresent(this.tags[0]) ? this.store.player?.runs[game] : undefined;
    return mergeRuns(this.saved.daily?.runs[game] ?? [], known ?? []);
  }

  private dailyContext({ now, zone }: Viewer): DailyContext | undefined {
    const { daily: date, game } = this.puzzle;
    return date ? { date, now, zone, runs: this.savedRuns(game) } : undefined;
  }

  /** The press, made `age` milliseconds ago, as the engine takes it. There is none if it needs the server. */
  private read(viewer: Viewer, { field, tally, ...origin }: Press, age: number): ReadPress[] {
    if (field.name === 'move' && !canReadText()) return [];
    const command = commandOf({ viewer }, this.puzzle, field);
    if (!command.ok || !isInstant(command.value) || field.value.length > MAX_QUEUED_TEXT) return [];
    return [{ command: command.value, field, origin, shown: { tally, time: viewer.now - age } }];
  }

  private apply(viewer: Viewer, game: PlayWithLedger, presses: readonly ReadPress[]): BatchResult {
    return applyBatch(game, presses, {
      ...NO_COACH,
      now: viewer.now,
      daily: this.dailyContext(viewer),
    });
  }

  /** Works the game out again from the store. A selection stays, if the position does. Held presses are not shown. */
  refresh(): void {
    const { store } = this;
    const { player } = store;
    const before = this.shown.play;
    if (player?.tags.includes(this.tags[0])) {
      const { tags, preferences, chosenZone } = player;
      this.tags = [...new Set([...tags, ...this.tags])];
      const zone = { zone: chosenZone ?? '', isZoneChosen: !!chosenZone };
      this.settings = { ...this.settings, ...zone, playerTag: tags[0], preferences };
      const kept = store.game(gameIdOf(this.puzzle));
      // This page's script may be unable to draw what another release wrote.
      if (kept?.viewer.release === this.settings.release) this.saved = kept;
    }
    const { viewer, saved } = this;
    const daily = this.dailyContext(viewer);
    const play = playIn(saved, this.puzzle);
    const waiting = this.outbox
      .unsent()
      .filter(this.owns)
      .flatMap(({ press, time }) => this.read(viewer, press, store.now() - time));
    const next = this.apply(
      viewer,
      { play: daily ? reopenDaily(play, daily) : play, ledger: saved.ledger },
      waiting,
    );
    if (!isAt(next.play, placeOf(before))) this.localScreen = {};
    this.shown = { ...next, play: withScreen(next.play, this.localScreen) };
  }

  /**
   * Carries out a press, and stores it if it has to be saved.
   * @param formId - for a press that htmx has sent already as a plain form, the page id that it had there.
   */
  press(field: FormField, formId?: string): PressOutcome {
    const { viewer, shown, store } = this;
    const { play } = shown;
    const origin = originOf(play, formId ?? this.setup.id, viewer.preferences.coach);
    const press = {
      ...origin,
      sawQuiz: viewer.preferences.sums,
      number: formId ? 1 : ++this.count,
      field,
      tally: tallyOf(play),
    };
    const read = this.read(viewer, press, 0);
    if (!read.length) return 'needsServer';
    if (!store.isPresent(this.tags[0])) return this.say({ kind: 'device.otherPlayer' }, true);
    const next = this.apply(viewer, shown, read);
    const [result] = next.results;
    if (!result) return 'local';
    this.shown = { ...next, results: [...shown.results, result] };

    const { coach, sums, score, dailyWin } = result;
    // With the coach on, the server has the advice for a selected piece.
    const needsAdvice = origin.sawCoach && next.play.screen.selected !== origin.selected;
    if (!needsAdvice && (coach ?? sums) === undefined && !changesGame(play, next.play)) {
      this.localScreen = selectionOn(next.play.screen);
      return 'local';
    }
    const streak = dailyWin?.isInTime ? { game: this.puzzle.game, date: dailyWin.date } : undefined;
    // The device may have another language by the time that typed moves are sent, and English is always understood.
    const [{ command }] = read;
    if (command.type === 'type' && !formId) press.field = { ...field, value: command.english };
    const effect = { coach, sums, hasWon: score?.won, hasLost: score && !score.won, streak };
    store.addPress({ ...this.target, press, key: gameIdOf(this.puzzle), effect });
    this.localScreen = {};
    return 'queued';
  }

  /** Shows a message that is no part of the saved game. */
  say(message: Message, refused: boolean = false): 'local' {
    this.localScreen = { ...this.localScreen, message, refused };
    this.refresh();
    return 'local';
  }

  /** Takes back a message of {@link say}, if its key begins with `start`. */
  unsay(start: string): void {
    const { message, ...rest } = this.localScreen;
    if (message?.kind.startsWith(start)) this.localScreen = rest;
  }

  /** Takes the server's answer to a press that only it could carry out. A hinted piece stays selected. */
  takeAnswer(snapshot: Snapshot, askedAt: number): void {
    const { selected } = this.shown.play.screen;
    this.localScreen = { selected: snapshot.play.screen.hint?.from === selected ? selected : 0 };
    this.store.keepGame(snapshot, askedAt);
    this.refresh();
  }

  /** The server's notes, unless they are about a position or a selection that is no longer shown. */
  private notesOn(play: Play): PositionNotes {
    const { notes, play: saved } = this.saved;
    if (!isAt(play, saved.current)) return {};
    if (!notes.coach || play.screen.selected === saved.screen.selected) return notes;
    return { ...notes, coach: { ...notes.coach, targets: undefined } };
  }

  /** Whether the device knows that the player has won the game with this id. */
  private hasWon(id: string): boolean {
    const isWin = (each: StoredPress): unknown =>
      this.isOwn(each) && each.key === id && each.effect?.hasWon;
    return !!this.store.game(id)?.isWon || this.store.presses().some(isWin);
  }

  /** The streaks and the day's result, with the wins that are not confirmed yet. */
  private dailyProgress(): PlayPageData['daily'] {
    if (!this.puzzle.daily) return undefined;
    const runs = Object.fromEntries(
      GAME_NAMES.map((game) => [game, this.savedRuns(game)]),
    ) as Record<GameName, Runs>;
    for (const { streak } of this.effects())
      if (streak) runs[streak.game] = addDay(runs[streak.game], streak.date);
    let best = this.saved.daily?.best;
    for (const { score, play } of this.shown.results)
      if (score) best = withScore(best, score, play.effort);
    return { runs, best };
  }

  /** All that the page is to show. */
  view(viewer: Viewer = this.viewer): PlayPageData {
    const { play } = this.shown;
    const { facts } = this.setup;
    const waiting = this.store.presses().find(this.owns);
    const state = waiting && this.outbox.stateOf(waiting);
    const unsaved = this.store.isKept ? 'offline.unsaved' : 'offline.noRoom';
    const footnote = state === 'heldForPlayer' ? 'offline.held' : unsaved;
    return {
      play,
      facts: {
        ...facts,
        onward: facts.onward.filter(({ gameId }) => !gameId || !this.hasWon(gameId)),
      },
      notes: this.notesOn(play),
      daily: this.dailyProgress(),
      isUnsaved: !!state && state !== 'heldForPlayer',
      isOffline: this.outbox.isOffline,
      footnote: state && state !== 'sending' ? viewer.t(footnote) : undefined,
    };
  }
}
