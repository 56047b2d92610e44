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
  hx?: { reswap?: string };
  status: string;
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

/** Whether a piece is selected, or a click that will select one is on its way. */
export function isSelecting(): boolean {
  const last = waiting.at(-1);
  if (!last) return !!find('#board [aria-pressed]');
  const cell = cellOf(last.request.submitter ?? null);
  return !!cell && (holdsPiece(cell) || !!find('#board [aria-pressed]'));
}

export const isIdle = (): boolean => !waiting.length;

/** The coach's verdict is fetched by an element inside it, beside the player's own requests. */
const verdictOf = (ctx: Context): HTMLElement | null => ctx.sourceElement.closest('[data-verdict]');

const isSearch = (ctx: Context): boolean => SEARCHES.includes(ctx.request.submitter?.value ?? '');

/** Shows every press that is still unanswered. A morph wipes the marks, so they are set again. */
function markPresses(): void {
  for (const element of document.querySelectorAll('.pressed')) element.classList.remove('pressed');
  for (const { request } of waiting) request.submitter?.classList.add('pressed');
}

function finish(ctx: Context): void {
  const hasFailed = ctx.status !== 'swapped' && ctx.response?.status !== 200;
  const wasCalledOff = ctx.request.signal.aborted && ctx.request.signal.reason !== 'timeout';
  const verdict = verdictOf(ctx);
  if (verdict?.dataset.verdict === 'pending' && hasFailed && !wasCalledOff) {
    verdict.dataset.verdict = 'unknown';
    verdict.textContent = 'The coach could not be reached.';
  }
  if (!waiting.includes(ctx)) return;
  clearTimeout(slowTimer);
  waiting = waiting.filter((other) => other !== ctx);
  const isRefused = (ctx.response?.status ?? 0) >= 400;
  if (!wasCalledOff && (isRefused || ctx.status.startsWith('error'))) {
    // Later clicks were meant for a board on which this one had counted.
    for (const later of waiting) later.request.abort();
    if (!ctx.hx?.reswap) {
      tell(
        'The server did not answer properly, so your move was not confirmed. Please try again.',
        'refused',
      );
    }
  }
  markPresses();
}

export function watchRequests(): void {
  on('config:request', (ctx) => {
    if (ctx.sourceElement.matches('[hx-trigger=load]')) return;
    for (const earlier of waiting.filter(isSearch)) earlier.request.abort();
    waiting.push(ctx);
    markPresses();
  });
  on('before:request', (ctx, event) => {
    if (!waiting.includes(ctx)) return;
    // The editor's and the replay's addresses move on with each reply, also for queued presses.
    const address = ctx.sourceElement.getAttribute(`hx-${ctx.request.method}`);
    if (!address) return event.preventDefault();
    ctx.request.action = address;
    slowTimer = setTimeout(
      () => tell('The server is slow. Your move is not confirmed yet.'),
      isSearch(ctx) ? 4000 : 2500,
    );
  });
  on('after:request', (ctx, event) => {
    // Only our own errors are fit to show; a proxy's page must not replace the board.
    const isForeign = verdictOf(ctx) || !ctx.hx?.reswap;
    if ((ctx.response?.status ?? 0) >= 400 && isForeign) event.preventDefault();
  });
  on('finally:request', finish);
}
