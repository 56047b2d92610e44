/** Draws a game on the page, with the server's own views. */

import type { Play } from '../../../src/engine/play/play';
import { isAt, originOf } from '../../../src/engine/play/queued';
import { type Motion, motionBetween } from '../../../src/views/board/motion';
import { uniqueId } from '../../../src/views/parts/message';
import { liveHtml, type PlayPageData } from '../../../src/views/play/live';
import type { Viewer } from '../../../src/views/viewer';
import { find } from '../dom';
import { htmx } from '../htmx';

/** Selecting changes nothing in these, and the coach's later replies may have added to them. */
const UNTOUCHED_BY_SELECTING = '#coach, #history';

export class Display {
  private motion?: Motion;
  private messageId = uniqueId();

  /** @param play - the game that the server has drawn already. */
  constructor(private play: Play) {}

  /** Shows a game. `form` is the form of the press that led to it, unless it is only redrawn. */
  show(viewer: Viewer, data: PlayPageData, form?: URLSearchParams): void {
    const { play } = data;
    const before = this.play;
    const hasMoved = !isAt(play, originOf(before));
    // A redraw keeps the last animation and message, or they would start and be announced again.
    if (hasMoved) this.motion = motionBetween(before, play);
    if (form) this.messageId = uniqueId();
    this.play = play;

    const text = liveHtml(viewer, { ...data, motion: this.motion, messageId: this.messageId });

    const isSelection = form && !hasMoved && (form.has('cell') || form.has('direction'));
    const skipped = isSelection ? document.querySelectorAll(UNTOUCHED_BY_SELECTING) : [];
    for (const element of skipped) element.setAttribute('hx-morph-skip', '');
    const live = find('#live')!;
    void htmx.swap({
      text,
      sourceElement: live,
      target: live,
      swap: 'innerMorph',
      request: form && { method: 'POST', body: form },
      isRedraw: !form,
      isSamePosition: !hasMoved,
    });
    for (const element of skipped) element.removeAttribute('hx-morph-skip');
  }

  /** Swaps in the server's list of earlier tries. */
  showTries(text: string): void {
    const sourceElement = find('#live');
    void htmx.swap({
      text,
      sourceElement,
      target: sourceElement,
      isRedraw: true,
      isSamePosition: true,
    });
  }
}
