import { cellOf, find, holdsPiece, showMessage, translate } from './dom';
import {
  type Context,
  isAppResponse,
  isPress,
  on,
  SEARCH_TIMEOUT_MS,
  TAKE_OVER,
  wasAborted,
} from './htmx';

/** These actions may wait for a search. The next click aborts them, so it never waits for one. */
const SEARCH_ACTIONS = ['hint', 'solution', 'rescue', 'think'];

/** The player's unanswered requests, oldest first. */
let pending: Context[] = [];
let slowTimer = 0;

/** Whether a piece is selected, or will be once the pending clicks are answered. */
export function isSelecting(): boolean {
  let selected: Element | null = find('#board [aria-pressed]');
  for (const { request } of pending) {
    const cell = cellOf(request.submitter ?? null);
    if (!cell || cell === selected) selected = null;
    else if (holdsPiece(cell)) selected = cell;
  }
  return !!selected;
}

export const isIdle = (): boolean => !pending.length;

const isSearch = (ctx: Context): boolean =>
  SEARCH_ACTIONS.includes(ctx.request.submitter?.value ?? '');

/** Marks the button of each pending request. Morphing removes the marks, so call this after it. */
function markPendingButtons(): void {
  for (const element of document.querySelectorAll('.pressed')) element.classList.remove('pressed');
  for (const { request } of pending) request.submitter?.classList.add('pressed');
  // A pending request may enable Take Back or Redo, so they accept clicks until it is answered.
  const historyButtons = '[value=undo]:disabled,[value=redo]:disabled,.dormant';
  for (const button of document.querySelectorAll<HTMLButtonElement>(historyButtons)) {
    button.disabled = !button.classList.toggle('dormant', !isIdle());
  }
}

function enqueue(ctx: Context, event: Event): void {
  // A second Enter on the same typed moves would only be refused.
  const typed = ctx.request.body?.get('move');
  if (typed && pending.some(({ request }) => request.body?.get('move') === typed)) {
    return event.preventDefault();
  }
  for (const earlier of pending.filter(isSearch)) earlier.request.abort();
  if (isSearch(ctx)) ctx.request.timeout = SEARCH_TIMEOUT_MS;
  pending.push(ctx);
  markPendingButtons();
}

/** Updates a request's address and origin, which may have changed since htmx queued it. */
function send(ctx: Context): void {
  const { request, sourceElement } = ctx;
  const address = sourceElement.getAttribute(`hx-${request.method}`);
  if (address) request.action = address;
  else request.abort();
  const origin = find<HTMLInputElement>('#stage [name=origin]');
  if (origin) {
    request.body?.set('origin', origin.value);
    // The script for instant play may come at any moment, and starts from the latest snapshot.
    request.headers['HX-Snapshot'] ??= 'in-fragment';
  }
  if (request.submitter?.value === 'think') return;
  const searchNoticeMs = request.submitter?.value === 'hint' ? 1500 : 3500;
  slowTimer = isSearch(ctx)
    ? setTimeout(() => showMessage(translate('script.waiting')), searchNoticeMs)
    : setTimeout(() => showMessage(translate('script.slow')), 2500);
}

function finish(ctx: Context): void {
  const isLost = !wasAborted(ctx) && !isAppResponse(ctx);
  const status = ctx.response?.status ?? 0;
  clearTimeout(slowTimer);
  pending = pending.filter((other) => other !== ctx);
  if (isLost || status >= 400 || ctx.hx?.stale) {
    // The queued clicks assumed that this request would succeed.
    for (const later of pending) later.request.abort();
  }
  if (isLost) {
    showMessage(
      translate(ctx.request.method === 'GET' ? 'script.unshown' : 'script.unconfirmed'),
      'refused',
    );
  }
  markPendingButtons();
}

export function watchRequests(): void {
  on('config:request', (ctx, event) => isPress(ctx) && enqueue(ctx, event));
  on('before:request', (ctx) => isPress(ctx) && send(ctx));
  on('after:request', (ctx, event) => isAppResponse(ctx) || event.preventDefault());
  on('finally:request', (ctx) => isPress(ctx) && finish(ctx));
  document.addEventListener(TAKE_OVER, (event) => {
    (event as CustomEvent<Context[]>).detail.push(...pending);
    for (const { request } of pending.splice(0)) request.abort();
    markPendingButtons();
  });
}
