import { cellOf, find, holdsPiece, tell } from './dom';

/** The parts of htmx's request context that are used here. */
interface Context {
  sourceElement: HTMLElement;
  request: {
    action: string;
    method: string;
    body: FormData | URLSearchParams | null;
    submitter?: HTMLButtonElement;
    signal: AbortSignal;
    abort(): void;
  };
  response?: { status: number };
  hx?: { redirect?: string };
  text?: string;
}

/** Actions that may wait for a search. The next click calls them off, and so waits for none. */
const SEARCHES = ['hint', 'solution', 'rescue'];

/** The player's requests that are not answered yet, oldest first. */
let waiting: Context[] = [];
let slowTimer = 0;

export function on(name: string, listener: (ctx: Context, event: Event) => void): void {
  document.addEventListener(`htmx:${name}`, (event) => {
    listener((event as CustomEvent<{ ctx: Context }>).detail.ctx, event);
  });
}

/** Whether a piece is selected, or will be once the clicks on their way are answered. */
export function isSelecting(): boolean {
  let selected: Element | null = find('#board [aria-pressed]');
  for (const { request } of waiting) {
    const cell = cellOf(request.submitter ?? null);
    if (!cell || cell === selected) selected = null;
    else if (holdsPiece(cell)) selected = cell;
  }
  return !!selected;
}

export const isIdle = (): boolean => !waiting.length;

/** The coach's verdict is fetched by an element inside it, beside the player's own requests. */
const isFollowUp = (ctx: Context): boolean => ctx.sourceElement.matches('[hx-trigger=load]');

const isSearch = (ctx: Context): boolean => SEARCHES.includes(ctx.request.submitter?.value ?? '');

/** A proxy's or a login portal's page must not replace the board, whatever its status. */
const isOurs = (ctx: Context): boolean =>
  !!ctx.hx?.redirect ||
  (ctx.text ?? '').includes(isFollowUp(ctx) ? 'data-verdict' : 'id="message"');

/** Shows every press that is still unanswered. A morph wipes the marks, so they are set again. */
function markPresses(): void {
  for (const element of document.querySelectorAll('.pressed')) element.classList.remove('pressed');
  for (const { request } of waiting) request.submitter?.classList.add('pressed');
  // An unanswered press may be about to enable these, so they take clicks meanwhile.
  const asleep = '[value=undo]:disabled,[value=redo]:disabled,.dormant';
  for (const button of document.querySelectorAll<HTMLButtonElement>(asleep)) {
    button.disabled = !button.classList.toggle('dormant', !isIdle());
  }
}

function finish(ctx: Context): void {
  const { signal, method } = ctx.request;
  const wasCalledOff = signal.aborted && signal.reason !== 'timeout';
  const isLost = !wasCalledOff && !isOurs(ctx);
  if (isFollowUp(ctx)) {
    const verdict = ctx.sourceElement.closest('[data-verdict=pending]');
    if (!isLost || !verdict) return;
    verdict.setAttribute('data-verdict', 'unknown');
    verdict.textContent = 'The coach could not be reached.';
    return;
  }
  clearTimeout(slowTimer);
  waiting = waiting.filter((other) => other !== ctx);
  if (isLost || (ctx.response?.status ?? 0) >= 400) {
    // Later clicks were meant for a board on which this one had counted.
    for (const later of waiting) later.request.abort();
  }
  if (isLost) {
    const what = method === 'GET' ? 'that step could not be shown' : 'your move was not confirmed';
    tell(`The server did not answer properly, so ${what}. Please try again.`, 'refused');
  }
  markPresses();
}

export function watchRequests(): void {
  on('config:request', (ctx, event) => {
    if (isFollowUp(ctx)) return;
    // A second Enter on the same typed moves would only be refused.
    const typed = ctx.request.body?.get('move');
    if (typed && waiting.some(({ request }) => request.body?.get('move') === typed)) {
      return event.preventDefault();
    }
    for (const earlier of waiting.filter(isSearch)) earlier.request.abort();
    waiting.push(ctx);
    markPresses();
  });
  on('before:request', (ctx) => {
    if (isFollowUp(ctx)) return;
    // The editor's and the replay's addresses move on with each reply, also for queued presses.
    const address = ctx.sourceElement.getAttribute(`hx-${ctx.request.method}`);
    if (address) ctx.request.action = address;
    else ctx.request.abort();
    slowTimer = setTimeout(
      () => tell('The server is slow. Your move is not confirmed yet.'),
      isSearch(ctx) ? 4000 : 2500,
    );
  });
  on('after:request', (ctx, event) => isOurs(ctx) || event.preventDefault());
  on('finally:request', finish);
}
