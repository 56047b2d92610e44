/** The game on this page: the server's last snapshot, with the presses since then on top. */

import { gameOf } from '../../../src/engine/games';
import { commandFields } from '../../../src/engine/play/command';
import { type Play, type Screen, withScreen } from '../../../src/engine/play/play';
import { isAt, originOf, type QueuedPress } from '../../../src/engine/play/queued';
import { packTry } from '../../../src/engine/play/tries';
import { playUrl } from '../../../src/views/links';
import {
  predict,
  type Prediction,
  predictPanel,
  predictPress,
} from '../../../src/views/play/prediction';
import type { Snapshot } from '../../../src/views/play/snapshot';
import type { Viewer } from '../../../src/views/viewer';
import { basePath } from '../dom';
import { gameIdOf, isCached, keepSnapshot, newerThan } from '../offline/cache';
import { Outbox, type StoredPress } from '../offline/outbox';
import { belongsTo } from '../offline/owner';
import { Display } from './display';
import { browserViewer } from './viewer';

/** Longer typed text is not queued, but posted like a hint. */
const MAX_QUEUED_TEXT = 1200;

/** Whether a press has changed anything that has to be saved. */
function differsBeyondScreen(before: Play, after: Play): boolean {
  const saved = (play: Play): string =>
    JSON.stringify({ ...play, current: packTry(play.current), screen: 0, puzzle: 0 });
  return saved(before) !== saved(after);
}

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

export class InstantGame {
  readonly outbox = new Outbox(this);
  private readonly page = crypto.getRandomValues(new Uint32Array(2)).join('');
  private readonly display: Display;
  private viewer: Viewer;
  private shown: Prediction;
  private count = 0;
  /** What selecting and refusals have put on the screen since the last queued press. */
  private localScreen?: Partial<Screen>;
  /** A button that needs the server, which is pressed again once the queue is empty. */
  private held?: HTMLElement;

  constructor(private snapshot: Snapshot) {
    this.viewer = browserViewer(snapshot.viewer, basePath());
    this.shown = predict(this.viewer, snapshot, []);
    this.display = new Display(this.shown.play);
  }

  private get key(): string {
    return gameIdOf(this.snapshot);
  }

  private get url(): string {
    return this.viewer.url(playUrl(this.shown.play.puzzle));
  }

  private waiting(): QueuedPress[] {
    const { playerTag } = this.snapshot.viewer;
    return this.outbox.presses
      .filter(({ key, player }) => key === this.key && belongsTo(player, playerTag))
      .map(({ press }) => press);
  }

  private draw(form?: URLSearchParams): void {
    const { viewer, snapshot, shown } = this;
    const { isOffline } = this.outbox;
    const isUnsaved = this.waiting().length > 0;
    const panel = predictPanel(viewer, snapshot, shown, isOffline);
    const note = isUnsaved && isOffline ? viewer.t('offline.unsaved') : undefined;
    const { play } = shown;
    this.display.show(
      viewer,
      { play, stamp: snapshot.stamp, panels: [panel], isUnsaved, note },
      form,
    );
  }

  /** Works the game out again from the snapshot. A selection stays, if the position does. */
  private redraw(): void {
    const { play, isCoachOn } = predict(this.viewer, this.snapshot, this.waiting());
    if (!isAt(play, originOf(this.shown.play))) this.localScreen = undefined;
    this.shown = { play: withScreen(play, this.localScreen ?? {}), isCoachOn };
    this.draw();
  }

  /** Shows what was pressed before this page was loaded, and sends it. */
  start(): void {
    const kept = newerThan(this.snapshot);
    if (kept) this.adopt(kept);
    else if (!isCached) keepSnapshot(this.snapshot);
    if (kept || this.waiting().length) this.redraw();
    void this.outbox.send(kept || isCached ? this.url : undefined);
  }

  /** Takes a newer snapshot. The page keeps its own labels, and where a win leads, which only it was told. */
  private adopt(snapshot: Snapshot): void {
    const { puzzle, panel, viewer } = this.snapshot;
    // Every snapshot of a daily says where it leads, which may be nowhere by now.
    const onward = puzzle.daily ? undefined : panel.onward;
    this.snapshot = { ...snapshot, puzzle, panel: { onward, ...snapshot.panel } };
    if (JSON.stringify(snapshot.viewer) !== JSON.stringify(viewer)) {
      this.viewer = browserViewer(snapshot.viewer, basePath());
    }
  }

  /** Fetches the saved game, which another tab or device may have changed. */
  sync(): void {
    void this.outbox.send(this.url);
  }

  /** Carries out a form's press, and says whether it did. Otherwise htmx is to post the form. */
  press(form: URLSearchParams, button: HTMLElement): boolean {
    const { play, isCoachOn } = this.shown;
    const name = commandFields(gameOf(play.puzzle)).find((each) => form.has(each));
    const field = {
      name: name ?? '',
      value: form.get(name ?? '') ?? '',
      from: form.get('from') || undefined,
    };
    const { selected, autoSelected } = play.screen;
    const number = this.count + 1;
    const press = {
      page: this.page,
      number,
      field,
      ...originOf(play),
      selected,
      autoSelected,
      sawCoach: isCoachOn,
    };
    const next =
      name && field.value.length <= MAX_QUEUED_TEXT && predictPress(this.viewer, this.shown, press);
    this.held = undefined;
    if (!next) return this.waitForServer(button);

    // With the coach on, the server has the advice for a selected piece.
    const needsAdvice = isCoachOn && next.play.screen.selected !== selected;
    const isQueued =
      needsAdvice || next.isCoachOn !== isCoachOn || differsBeyondScreen(play, next.play);
    if (isQueued) {
      this.outbox.add({
        press,
        url: this.url,
        key: this.key,
        player: this.snapshot.viewer.playerTag,
      });
      this.count = number;
    }
    this.localScreen = isQueued ? undefined : selectionOn(next.play.screen);
    this.shown = next;
    this.draw(form);
    // The request waits for the frame to be painted.
    if (isQueued) setTimeout(() => this.outbox.send());
    return true;
  }

  private waitForServer(button: HTMLElement): boolean {
    const { isOffline, isSending, presses } = this.outbox;
    if (isOffline || !navigator.onLine) {
      this.sayOffline();
      this.sync();
      return true;
    }
    if (!isSending && !presses.length) return false;
    this.held = button;
    return true;
  }

  sayOffline(): void {
    this.say(this.viewer.t('offline.needsConnection'));
  }

  /** Shows a message of the page's own. */
  private say(text: string, refused: boolean = false): void {
    this.localScreen = {
      ...this.localScreen,
      message: { kind: 'play.verbatim', inWords: text },
      refused,
    };
    this.redraw();
  }

  /** Takes the reply to a form that htmx posted, such as a hint. It keeps the hinted piece selected. */
  onAnswer(snapshot: Snapshot): void {
    const { selected } = this.shown.play.screen;
    this.localScreen = { selected: snapshot.play.screen.hint?.from === selected ? selected : 0 };
    this.onSnapshot(snapshot);
  }

  onSnapshot(snapshot: Snapshot): void {
    const before = this.snapshot;
    keepSnapshot(snapshot);
    if (gameIdOf(snapshot) === this.key) {
      // The script is of an older release, or the page of another player. Waiting presses outlive it.
      if (
        snapshot.viewer.release !== before.viewer.release ||
        !belongsTo(before.viewer.playerTag, snapshot.viewer.playerTag)
      )
        return location.reload();
      this.adopt(snapshot);
      if (snapshot.tries) this.display.showTries(snapshot.tries);
      if (snapshot.hasConflict)
        this.localScreen = { ...this.localScreen, message: snapshot.play.screen.message };
      this.redraw();
    }
    const { held } = this;
    if (this.outbox.presses.length) return;
    this.held = undefined;
    held?.click();
  }

  onRefusal(presses: readonly StoredPress[], html: string): void {
    this.held = undefined;
    const [first] = presses;
    if (first?.key !== this.key || !belongsTo(first.player, this.snapshot.viewer.playerTag)) return;
    this.redraw();
    this.say(new DOMParser().parseFromString(html, 'text/html').body.textContent ?? '', true);
  }

  onConnection(): void {
    if (this.held) this.waitForServer(this.held);
    this.held = undefined;
    this.draw();
  }
}
