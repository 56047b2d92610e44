/** Keeps the pages that open with no connection in the browser's cache, for the service worker to serve. */

import { isApplied } from '../../../src/engine/play/queued';
import type { Snapshot } from '../../../src/views/play/snapshot';
import { basePath, isPlayPage } from '../dom';
import { deleteCaches, keepOnlyFor, mayKeep } from './owner';
import { load, loadAll, PREFIX, remove, store } from './storage';

/** How many of the games last played are listed, and how many snapshots are kept. */
const LISTED_GAMES = 6;
const KEPT_SNAPSHOTS = 30;

const root = document.documentElement;

/** Whether this page came from the cache, and so may be out of date. */
export const isCached = 'cached' in root.dataset;

/** A reply and a page that left the server this close together may have crossed on their way. */
const CROSSING_MS = 10_000;

/** Names the game of a snapshot. A lesson has tries of its own within its puzzle's saved game. */
export const gameIdOf = ({ puzzle }: Snapshot): string => `${puzzle.key} ${puzzle.lesson ?? ''}`;

/**
 * The kept snapshot of a page's game, if that is newer than the page's own. A reload can fetch its
 * page just before the former page has a last press confirmed.
 */
export function newerThan(own: Snapshot): Snapshot | undefined {
  const kept = load<Snapshot>('snapshot', gameIdOf(own));
  if (kept?.viewer.release !== own.viewer.release) return undefined;
  const hasMore = kept.applied.some(([page, number]) => !isApplied(own.applied, { page, number }));
  const isNewer = hasMore ? kept.time > own.time - CROSSING_MS : isCached && kept.time >= own.time;
  return isNewer ? kept : undefined;
}

/** Keeps a game's latest snapshot, since its cached page shows an older one. */
export function keepSnapshot(snapshot: Snapshot): void {
  if (mayKeep(snapshot.viewer.playerTag))
    store('snapshot', gameIdOf(snapshot), { ...snapshot, tries: '' });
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
  cache: Cache,
  url: string,
): Promise<{ page: Document; response: Response }> {
  const fetched = await download(url);
  const text = (await fetched.text()).replace('<html', '<html data-cached');
  const page = new DOMParser().parseFromString(text, 'text/html');
  if (!mayKeep(page.documentElement.dataset.player)) throw new Error('The player has changed');
  await cacheFiles(cache, text);
  const headers = ['Content-Type', 'Content-Security-Policy'].map((name): [string, string] => [
    name,
    fetched.headers.get(name)!,
  ]);
  return { page, response: new Response(text, { headers }) };
}

/** Caches a game's page under this address, and under the one that the app's own links use. */
async function cacheGame(cache: Cache, url: string): Promise<void> {
  if (await cache.match(url)) return;
  const { page, response } = await downloadPage(cache, url);
  await cache.put(page.querySelector('#stage')!.getAttribute('action')!, response.clone());
  await cache.put(url, response);
}

/** Caches this page and those that the server lists. The former cache goes only once the new one is whole. */
async function updateCache(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  await navigator.serviceWorker.register(`${basePath()}/service-worker.js`);
  // Nothing is downloaded until there is a worker to serve it.
  await navigator.serviceWorker.ready;
  const { today, theme, labels, release } = root.dataset;
  const name = PREFIX + [release, today, root.lang, theme, labels].join();
  const cache = await caches.open(name);
  if (isPlayPage() && !location.pathname.endsWith('/daily'))
    await cacheGame(cache, location.pathname + location.search);

  const snapshots = loadAll<Snapshot>('snapshot').reverse();
  for (const [key] of snapshots.slice(KEPT_SNAPSHOTS)) remove('snapshot', key);
  const recent = snapshots
    .slice(0, LISTED_GAMES)
    .map(([, { puzzle }]) => `${puzzle.game}?${puzzle.query}`);
  const listUrl = `${basePath()}/offline?${new URLSearchParams({ recent: recent.join(' ').slice(0, 2000) })}`;
  if (load('note', 'list') === name + listUrl && (await cache.match(`${basePath()}/offline`)))
    return;
  const { page, response } = await downloadPage(cache, listUrl);
  for (const link of page.querySelectorAll('.brand, a[data-offline]'))
    await cacheGame(cache, link.getAttribute('href')!);
  await cache.put(`${basePath()}/offline`, response);
  store('note', 'list', name + listUrl);
  await deleteCaches(name);
}

/** Looks after the cache. A failure leaves the former cache in use, and the next page tries again. */
export function maintainCache(): void {
  if (isCached || root.dataset.player === undefined) return;
  keepOnlyFor(root.dataset.player)
    .then(updateCache)
    .catch(() => undefined);
}
