/** Keeps the pages that open with no connection in the browser's cache, for the service worker to serve. */

import { addressOf } from '../../../src/engine/core/puzzle';
import { basePath, find, isPlayPage } from '../dom';
import type { DeviceStore } from './store';

/** The start of the names of this site's stored items and caches. Several sites may share an origin. */
export const PREFIX = `pegs-and-tiles${basePath()} `;

/** How many of the games last played are cached. */
const RECENT_GAMES = 6;

/** The work on the caches, which is done one piece at a time. A failure leaves the former cache in use. */
let work: Promise<unknown> = Promise.resolve();
const enqueue = (piece: () => Promise<void>): void =>
  void (work = work.then(piece).catch(() => undefined));
/** What this page last filled the cache for. */
let filledFor = '';

async function deleteAllExcept(kept?: string): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== kept) await caches.delete(name);
}

/** Deletes this site's caches. */
export function deleteCaches(): void {
  filledFor = '';
  enqueue(() => deleteAllExcept());
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return response;
}

/** Caches the static files that a page or a style sheet names. Pictures for other programs are left out. */
async function cacheFiles(cache: Cache, text: string): Promise<void> {
  const paths =
    text.replaceAll('&amp;', '&').match(/\/static\/[\w.-]+\.(css|js|svg)[^"\s]*/g) ?? [];
  for (const url of paths.map((path) => basePath() + path)) {
    if (await cache.match(url, { ignoreVary: true })) continue;
    const response = await download(url);
    if (url.includes('.css?')) await cacheFiles(cache, await response.clone().text());
    await cache.put(url, response);
  }
}

/** Downloads a page and its files. The result says that it is cached, and keeps its security policy. */
async function downloadPage(
  store: DeviceStore,
  cache: Cache,
  url: string,
): Promise<{ page: Document; response: Response }> {
  const fetched = await download(url);
  const text = (await fetched.text()).replace('<html', '<html data-cached');
  const page = new DOMParser().parseFromString(text, 'text/html');
  await cacheFiles(cache, text);
  if (!store.isPresent(page.documentElement.dataset.player ?? ''))
    throw new Error('The player has changed');
  const headers = ['Content-Type', 'Content-Security-Policy'].map((name): [string, string] => [
    name,
    fetched.headers.get(name)!,
  ]);
  return { page, response: new Response(text, { headers }) };
}

/** Caches this page and those that `listUrl` links to. The former cache goes only once the new one is whole. */
async function fill(store: DeviceStore, name: string, listUrl: string): Promise<void> {
  await navigator.serviceWorker.register(`${basePath()}/service-worker.js`);
  // Nothing is downloaded until there is a worker to serve it.
  await navigator.serviceWorker.ready;
  const cache = await caches.open(name);
  const list = await downloadPage(store, cache, listUrl);
  // The games take a while to download. Until they have, this page still replaces the browser's error page.
  if (!(await cache.match(`${basePath()}/offline`)))
    await cache.put(`${basePath()}/offline`, list.response.clone());
  const urls = [...list.page.querySelectorAll('.brand, a[data-offline]')].map((link) =>
    link.getAttribute('href')!,
  );
  if (isPlayPage() && !location.pathname.endsWith('/daily'))
    urls.unshift(location.pathname + location.search);
  for (const url of urls) {
    if (await cache.match(url)) continue;
    // A game is cached under the address that the app's own links use, too.
    const { page, response } = await downloadPage(store, cache, url);
    await cache.put(page.querySelector('#stage')!.getAttribute('action')!, response.clone());
    await cache.put(url, response);
  }
  // The service worker cannot read the store, but must know the player's date to find today's puzzle.
  const { chosenZone, skew } = store.player!;
  await cache.put(
    `${basePath()}/offline/clock`,
    new Response(JSON.stringify({ chosenZone, skew })),
  );
  await cache.put(`${basePath()}/offline`, list.response);
  await deleteAllExcept(name);
}

/** Brings the cache up to date with the day and the games last played, unless this page has done so already. */
export function updateCache(
  store: DeviceStore,
  { release, today, language }: { release: string; today: string; language: string },
): void {
  const recent = store
    .games()
    .filter(({ play }) => play.effort.tries > 0)
    .sort((a, b) => b.play.current.time - a.play.current.time)
    .slice(0, RECENT_GAMES)
    .map(({ puzzle }) => addressOf(puzzle));
  const open = isPlayPage()
    ? find('#stage')!
        .getAttribute('action')!
        .slice(basePath().length + 1)
    : '';
  const listUrl = `${basePath()}/offline?${new URLSearchParams({ open, recent: recent.join(' ').slice(0, 1500) })}`;
  const name = PREFIX + [release, today, language].join();
  const purpose = name + listUrl + store.player?.chosenZone;
  if (purpose === filledFor) return;
  filledFor = purpose;
  enqueue(() => fill(store, name, listUrl).catch(() => void (filledFor = '')));
}
