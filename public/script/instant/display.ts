/** Draws the game on the page, with the server's own views. */

import type { Play } from '../../../src/engine/play/play';
import { isAt, placeOf } from '../../../src/engine/play/press';
import { type Motion, motionBetween } from '../../../src/views/board/motion';
import { uniqueId } from '../../../src/views/parts/message';
import { cueOf } from '../../../src/views/play/cues';
import { endingView } from '../../../src/views/play/ending';
import { liveHtml, postingHtml } from '../../../src/views/play/live';
import type { PlayPageData } from '../../../src/views/play/page-data';
import { playIn, type Snapshot } from '../../../src/views/play/snapshot';
import { triesUpdateHtml } from '../../../src/views/play/tries';
import type { ViewerSettings } from '../../../src/views/viewer';
import { find } from '../dom';
import { htmx } from '../htmx';
import type { GamePage } from './game';
import { Patcher } from './patch';
import { playCue } from './sound';

/** Selecting changes nothing in these, and the coach's later replies may have added to them. */
const UNTOUCHED_BY_SELECTING = '#coach, #history';

type Shown = Pick<
  PlayPageData,
  'play' | 'notes' | 'daily' | 'isUnsaved' | 'isOffline' | 'footnote'
>;

/** Texts that differ whenever the live part, or the list of earlier tries, has to be drawn again. */
function fingerprints(
  { preferences, zone, today, playerTag }: ViewerSettings,
  shown: Shown,
): { live: string; tries: string } {
  const { play, notes, daily, isUnsaved, isOffline, footnote } = shown;
  const tries = JSON.stringify([preferences, zone, playerTag, play.earlier]);
  const rest = [
    today,
    placeOf(play),
    { ...play.current, line: 0, time: 0, helpedAt: 0 },
    play.screen,
    notes,
    daily,
  ];
  return { tries, live: tries + JSON.stringify([...rest, !isUnsaved, !isOffline, footnote]) };
}

export class Display {
  private readonly live = find('#live')!;
  private readonly patcher = new Patcher(this.live);
  private play: Play;
  private drawn: { live: string; tries: string };
  private motion?: Motion;
  private messageId = uniqueId();

  /** @param snapshot - the game that the server has drawn already. */
  constructor(
    private readonly game: GamePage,
    snapshot: Snapshot,
  ) {
    this.play = playIn(snapshot, game.puzzle);
    this.drawn = fingerprints(snapshot.viewer, { ...snapshot, play: this.play });
  }

  /** Shows the game if it has changed. `form` is the form of the press that changed it, if one did. */
  draw(form?: URLSearchParams): void {
    const { viewer, puzzle } = this.game;
    const data = this.game.view(viewer);
    const { play } = data;
    const drawn = fingerprints(viewer, data);
    if (!form && drawn.live === this.drawn.live) return;
    const hasMoved = !isAt(play, placeOf(this.play));
    // A redraw keeps the last animation and message, or they would start and be announced again.
    if (hasMoved) this.motion = motionBetween(this.play, play);
    if (form) this.messageId = uniqueId();
    if (form && hasMoved && play.screen.moved && viewer.preferences.sound)
      playCue(cueOf(play, endingView(viewer, data)?.moment));

    const posting = postingHtml(viewer, play);
    let text = liveHtml(
      viewer,
      { ...data, motion: this.motion, messageId: this.messageId },
      posting,
    );
    if (drawn.tries !== this.drawn.tries) {
      text += triesUpdateHtml(viewer, play, posting);
      const { theme, labels } = viewer.preferences;
      Object.assign(document.documentElement.dataset, { theme, labels, player: viewer.playerTag });
    }
    this.play = play;
    this.drawn = drawn;
    // After midnight, a reload of /GAME/daily would bring another puzzle.
    if (puzzle.daily !== viewer.today && location.pathname.endsWith('/daily'))
      history.replaceState(history.state, '', this.game.target.url);

    const isSelection = form && !hasMoved && (form.has('cell') || form.has('direction'));
    const skipped = isSelection ? document.querySelectorAll(UNTOUCHED_BY_SELECTING) : [];
    for (const element of skipped) element.setAttribute('hx-morph-skip', '');
    const ctx = {
      text,
      sourceElement: this.live,
      target: this.live,
      swap: 'innerMorph',
      request: form && { method: 'POST', body: form },
      isRedraw: !form,
      isSamePosition: !hasMoved,
    };
    if (!this.patcher.draw(text, ctx)) void htmx.swap(ctx);
    for (const element of skipped) element.removeAttribute('hx-morph-skip');
  }
}
