/** Loads last on every page without a game. It sends the moves that are waiting, and keeps the cache. */

import { keepSnapshot, maintainCache } from './offline/cache';
import { Outbox } from './offline/outbox';
import { loadAll } from './offline/storage';

/** A form waits no longer than this for the moves, so that one that keeps failing cannot block it. */
const MAX_HOLD_MS = 15_000;
const POLL_MS = 100;

const hasWaitingMoves = (): boolean => loadAll('press').length > 0;

/** Saves waiting moves before a form is posted. It may change players, and then they would be refused. */
function holdForms(): void {
  let state: 'open' | 'holding' | 'releasing' = 'open';
  async function hold(event: SubmitEvent): Promise<void> {
    const form = event.target as HTMLFormElement;
    if (
      state === 'releasing' ||
      !form.matches('[method=post]:not([hx-post])') ||
      !hasWaitingMoves()
    )
      return;
    event.preventDefault();
    event.stopPropagation();
    if (state === 'holding') return;
    state = 'holding';
    event.submitter?.classList.add('pressed');
    // Another tab may have added moves since this page read them.
    void new Outbox().send();
    const deadline = Date.now() + MAX_HOLD_MS;
    while (hasWaitingMoves() && Date.now() < deadline) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    event.submitter?.classList.remove('pressed');
    state = 'releasing';
    form.requestSubmit(event.submitter);
    state = 'open';
  }
  document.addEventListener('submit', (event) => void hold(event), true);
}

// A browser that refuses cookies refuses storage too.
if (navigator.cookieEnabled) {
  maintainCache();
  holdForms();
  void new Outbox({ onSnapshot: keepSnapshot }).send();
}
