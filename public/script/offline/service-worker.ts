/** Serves cached pages and files when the network fails. The pages themselves fill the cache. */

import { dateIn } from '../../../src/engine/core/zones';

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const registration: { scope: string };
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): void;

/** A page that is in the cache is not waited for longer than this. */
const PATIENCE_MS = 4000;

const cached = (url: string): Promise<Response | undefined> =>
  caches.match(url, { ignoreVary: true });

/** The address under which a page is cached. Today's puzzle is cached under the player's date. */
async function cacheKeyOf(url: string): Promise<string> {
  const [address] = url.split('#');
  if (!address.endsWith('/daily')) return address;
  const clock = await (await cached(`${registration.scope}offline/clock`))?.json();
  const zone = clock?.chosenZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  return address.replace(/\/daily$/, `?daily=${dateIn(zone, Date.now() + (clock?.skew ?? 0))}`);
}

/** Whether the network failed, or the status is one that a proxy sends while the server is down. */
const isFailure = ({ type, status }: Response): boolean =>
  type === 'error' || [502, 503, 504].includes(status);

/** The page that says that there is no connection, in place of the browser's or a proxy's error page. */
async function explain(failure: Response): Promise<Response> {
  // The app's own 503 has a security policy, and says more than the list of offline puzzles would.
  if (failure.headers.has('Content-Security-Policy')) return failure;
  return (await cached(`${registration.scope}offline`)) ?? failure;
}

async function openPage(request: Request): Promise<Response> {
  const fetched = fetch(request).catch(() => Response.error());
  const saved = await cached(await cacheKeyOf(request.url));
  const timeout = new Promise<Response>(
    (resolve) => saved && setTimeout(resolve, PATIENCE_MS, saved),
  );
  const response = await Promise.race([fetched, timeout]);
  return isFailure(response) ? (saved ?? explain(response)) : response;
}

/**
 * Whether one of this site's pages is posting a plain form. Another site's form must not be sent on
 * from here, where it could pass for our own. An upload is left to the browser too.
 */
function isOwnForm({ mode, referrer, headers }: Request): boolean {
  const isUpload = headers.get('Content-Type')?.startsWith('multipart');
  return mode === 'navigate' && referrer.startsWith(registration.scope) && !isUpload;
}

/** Posts a form, such as one that changes players. With no connection, it shows the page that says so. */
async function postForm(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  return isFailure(response) ? explain(response) : response;
}

addEventListener('install', () => skipWaiting());
addEventListener('activate', () => void clients.claim());
addEventListener('fetch', (event) => {
  const { request } = event as FetchEvent;
  const respond = (response: Promise<Response>): void =>
    (event as FetchEvent).respondWith(response);
  if (request.method !== 'GET') return void (isOwnForm(request) && respond(postForm(request)));
  if (request.mode === 'navigate') respond(openPage(request));
  else if (request.url.startsWith(`${registration.scope}static/`)) {
    respond(cached(request.url).then((file) => file ?? fetch(request)));
  }
});
