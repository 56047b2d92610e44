/** Connects the device's store and outbox to this browser's storage, clock and network. */

import type { ViewerSettings } from '../../../src/views/viewer';
import { find, keepsCookies, markFirstMove } from '../dom';
import { deleteCaches, PREFIX } from './cache';
import { Items } from './items';
import { Outbox, type Reply } from './outbox';
import { askToPersist } from './persist';
import { readReply, SNAPSHOT_REQUEST } from './reply';
import { DeviceStore } from './store';

/** A request that has had no answer for this long is given up, and sent again. */
const TIMEOUT_MS = 6000;

async function request(url: string, player: string, presses?: string): Promise<Reply> {
  // Without a cookie, each request would be saved for another new player.
  if (!keepsCookies()) return { type: 'failed', isFromApp: false };
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  if (presses) markFirstMove(player);
  try {
    const reply = await fetch(presses ? url : `${url}&as=${player}`, {
      method: presses ? 'POST' : 'GET',
      body: presses && new URLSearchParams({ presses, as: player }),
      headers: SNAPSHOT_REQUEST,
      signal: controller.signal,
    });
    return readReply(reply.status, (name) => reply.headers.get(name), await reply.text());
  } catch {
    return { type: 'failed', isFromApp: false };
  } finally {
    clearTimeout(timer);
  }
}

/** Sends a request. If its presses have to wait after it, the browser is asked to keep them. */
async function requestOrPersist(url: string, player: string, presses?: string): Promise<Reply> {
  const reply = await request(url, player, presses);
  if (presses && (reply.type === 'failed' || reply.type === 'otherPlayer')) void askToPersist();
  return reply;
}

function setTimer(callback: () => void, ms: number): () => void {
  const timer = setTimeout(callback, ms);
  return () => clearTimeout(timer);
}

export const store = new DeviceStore(
  new Items(() => localStorage, PREFIX),
  () => Date.now(),
  deleteCaches,
);
export const outbox = new Outbox(store, { request: requestOrPersist, setTimer });

/** Whom this page was made for. */
export const pageViewer: ViewerSettings = JSON.parse(
  find<HTMLMetaElement>('meta[name=viewer]')!.content,
);

const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];

/** When this page was asked for. For a cached page that is 0, since all else that the device knows is newer. */
export const pageAskedAt =
  'cached' in document.documentElement.dataset
    ? 0
    : Date.now() - performance.now() + (timing?.requestStart ?? 0);

/** Calls back when the page comes into view, or the connection may be back. */
export function onWake(callback: () => void): void {
  for (const name of ['visibilitychange', 'focus', 'online'])
    addEventListener(
      name,
      (event) => {
        if (!document.hidden && !(event.target instanceof Element)) callback();
      },
      true,
    );
}

/** Lets the style sheet show what it hid while the page was behind the device. */
export function reveal(): void {
  delete document.documentElement.dataset.behind;
}
