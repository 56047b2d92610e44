import { find, isPlayPage } from './dom';
import { on } from './htmx';

/** WebKit throws after 100 URL changes in 30 seconds, which a held key in a replay can cause. */
const MAX_CHANGES_PER_WINDOW = 40;
const WINDOW_MS = 30_000;

let recentChanges = 0;
let timer = 0;

function replace(url: string): void {
  history.replaceState(history.state, '', url);
  recentChanges++;
  setTimeout(() => recentChanges--, WINDOW_MS);
}

/** Updates the address bar instead of htmx, and debounces the updates when there are many. */
export function watchAddress(): void {
  on('after:request', ({ hx }) => {
    const url = hx?.replaceurl;
    if (!url) return;
    delete hx.replaceurl;
    clearTimeout(timer);
    if (recentChanges < MAX_CHANGES_PER_WINDOW) replace(url);
    else timer = setTimeout(replace, 600, url);
  });

  // The navigation links to the game that was last played, which is now this one.
  on('after:swap', ({ request }) => {
    if (request?.method !== 'POST' || !isPlayPage()) return;
    const url = find('#stage')!.getAttribute('action')!;
    find(`header [href^="${url.split('?')[0]}"]`)?.setAttribute('href', url);
  });
}
