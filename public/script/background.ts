/**
 * Loads last on every page without a game. It sends the presses that are waiting, keeps the cache,
 * and fetches the page again if it shows results that those presses, or another tab, have changed.
 */

import { addressOf } from '../../src/engine/core/puzzle';
import { dateIn } from '../../src/engine/core/zones';
import { basePath, find, translate } from './dom';
import { htmx, on } from './htmx';
import { updateCache } from './offline/cache';
import { onWake, outbox, pageAskedAt, pageViewer, reveal, store } from './offline/device';
import { openNextOffline } from './offline/next';

const { dataset } = document.documentElement;
let isOutdated = 'behind' in dataset;

/** Sends the waiting presses before a form is posted. The form may change players, and they would then be held. */
function holdForms(): void {
  let state: 'open' | 'holding' | 'releasing' = 'open';
  async function hold(event: SubmitEvent): Promise<void> {
    const form = event.target as HTMLFormElement;
    if (
      state === 'releasing' ||
      !form.matches('[method=post]:not([hx-post])') ||
      !outbox.unsent().length
    )
      return;
    event.preventDefault();
    event.stopPropagation();
    if (state === 'holding') return;
    state = 'holding';
    event.submitter?.classList.add('pressed');
    await outbox.flush();
    event.submitter?.classList.remove('pressed');
    state = 'releasing';
    // Safari 15 has no requestSubmit.
    (event.submitter ?? form.querySelector('button'))?.click();
    state = 'open';
  }
  document.addEventListener('submit', (event) => void hold(event), true);
}

async function fetchMainAgain(main: HTMLElement): Promise<void> {
  const url = new URL(location.href);
  url.searchParams.set('as', pageViewer.playerTag);
  const reply = await fetch(url);
  const text = new DOMParser()
    .parseFromString(await reply.text(), 'text/html')
    .querySelector('#main')?.innerHTML;
  if (reply.ok && text)
    await htmx.swap({ text, sourceElement: main, target: main, swap: 'innerMorph' });
}

/** Sends what waits, and then brings a page of results up to date, or says that it is not. */
async function catchUp(): Promise<void> {
  const isSaved = await outbox.flush();
  const main = find('[data-progress] #main');
  find('#unsaved')?.remove();
  if (main && !isSaved) {
    const note = { id: 'unsaved', className: 'refused', textContent: translate('offline.unsaved') };
    main.prepend(Object.assign(document.createElement('p'), note));
  } else if (main && isOutdated && !document.hidden) {
    isOutdated = false;
    await fetchMainAgain(main).catch(() => (isOutdated = true));
  }
  reveal();
}

/** A press on the study board can add help or a line to the player's game, so the device's copy is fetched again. */
function fetchStudiedGame(): void {
  const known = store.games().find(({ puzzle }) => puzzle.query === dataset.query);
  if (known)
    void outbox.send({
      url: `${basePath()}/${addressOf(known.puzzle)}`,
      player: pageViewer.playerTag,
    });
}

/** The cached list of offline puzzles may be from an earlier day. */
function dropPastDailies(): void {
  const { chosenZone, skew = 0 } = store.player ?? {};
  const today = dateIn(
    chosenZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    Date.now() + skew,
  );
  for (const link of document.querySelectorAll<HTMLAnchorElement>(
    'a[data-offline][href*="?daily="]',
  )) {
    if (link.search.slice(-today.length) < today) link.remove();
  }
}

if (pageViewer.playerTag) {
  if (pageAskedAt) {
    store.keepPlayer(pageViewer, pageAskedAt);
    updateCache(store, pageViewer);
  }
  outbox.onChange = (reply) => {
    isOutdated ||= reply?.type === 'saved';
    if (reply && find('#unsaved')) void catchUp();
  };
  addEventListener('storage', ({ key }) => (isOutdated ||= / (game|press) /.test(key ?? '')));
  onWake(() => void catchUp());
  on('after:swap', ({ request }) => request?.method === 'POST' && fetchStudiedGame());
  fetchStudiedGame();
  dropPastDailies();
  openNextOffline(store);
  holdForms();
  void catchUp();
}
