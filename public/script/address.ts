import { find, isPlayPage } from './dom';
import { on } from './htmx';

/** WebKit throws after 100 changes of address in 30 seconds, as when a key is held in a replay. */
const MAX_AT_ONCE = 40;
const WINDOW_MS = 30_000;

let recent = 0;
let timer = 0;

function replace(url: string): void {
  history.replaceState(history.state, '', url);
  recent++;
  setTimeout(() => recent--, WINDOW_MS);
}

/** Keeps the address bar true to the page, in htmx's place. In a rush it waits for a pause. */
export function watchAddress(): void {
  on('after:request', ({ hx }) => {
    const url = hx?.replaceurl;
    if (!url) return;
    delete hx.replaceurl;
    clearTimeout(timer);
    if (recent < MAX_AT_ONCE) replace(url);
    else timer = setTimeout(replace, 600, url);
  });

  // A press makes this the game last played, to which its link in the navigation leads.
  on('after:swap', ({ request }) => {
    if (request?.method !== 'POST' || !isPlayPage()) return;
    const url = find('#stage')!.getAttribute('action')!;
    find(`header [href^="${url.split('?')[0]}"]`)?.setAttribute('href', url);
  });
}
