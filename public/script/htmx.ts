export const htmx = (window as unknown as { htmx: Htmx }).htmx;

interface Htmx {
  config: { morphIgnore: string[] };
  swap(context: object): Promise<void>;
  trigger(on: Element, name: string, detail: object): void;
}

/** The parts of htmx's request context that are used here. */
export interface Context {
  sourceElement: HTMLElement;
  request: {
    action: string;
    method: string;
    body: URLSearchParams | null;
    headers: Record<string, string>;
    submitter?: HTMLButtonElement;
    timeout?: number;
    signal: AbortSignal;
    abort(): void;
  };
  response?: { status: number };
  hx?: {
    redirect?: string;
    replaceurl?: string;
    stale?: string;
    snapshot?: string;
  };
  text?: string;
  /** The script drew this swap without a press. */
  isRedraw?: boolean;
  /** The script drew this swap, and no piece has moved. */
  isSamePosition?: boolean;
}

export function on(name: string, listener: (ctx: Context, event: Event) => void): void {
  document.addEventListener(`htmx:${name}`, (event) => {
    listener((event as CustomEvent<{ ctx: Context }>).detail.ctx, event);
  });
}

/** Whether an element sent this request when it loaded, as the coach's verdict does. */
export const isFollowUp = (ctx: Context): boolean => ctx.sourceElement.matches('[hx-trigger=load]');

/** Whether a button or a link of the player's sent this request. */
export const isPress = (ctx: Context): boolean => !isFollowUp(ctx);

/** Whether this swap shows what a press did, whether the server or the script drew it. */
export const showsPress = (ctx: Context): boolean =>
  isPress(ctx) && !ctx.isRedraw && (ctx.response?.status ?? 200) === 200;

/** The event by which the script for instant play asks the first script for its unanswered requests. */
export const TAKE_OVER = 'presses:take-over';

/** Calls off the player's requests that htmx has queued or sent, and returns them, the oldest first. */
export function takeUnanswered(): Context[] {
  const detail: Context[] = [];
  document.dispatchEvent(new CustomEvent(TAKE_OVER, { detail }));
  return detail;
}

export const wasAborted = ({ request: { signal } }: Context): boolean =>
  signal.aborted && signal.reason !== 'timeout';

/** Whether the response is from this app, and not from a proxy or a login portal. */
export const isAppResponse = (ctx: Context): boolean =>
  !!ctx.hx?.redirect ||
  // A connection can be cut after the headers.
  !!(ctx.hx?.snapshot && ctx.text) ||
  (ctx.text ?? '').includes(isFollowUp(ctx) ? '<hx-partial' : 'id="message"');

/** A search can take long, or wait in a queue behind those of other players. */
export const SEARCH_TIMEOUT_MS = 60_000;
