/** The parts of htmx's request context that are used here. */
export interface Context {
  sourceElement: HTMLElement;
  request: {
    action: string;
    method: string;
    body: URLSearchParams | null;
    submitter?: HTMLButtonElement;
    timeout?: number;
    signal: AbortSignal;
    abort(): void;
  };
  response?: { status: number };
  hx?: { redirect?: string; replaceurl?: string; stale?: string };
  text?: string;
}

export function on(name: string, listener: (ctx: Context, event: Event) => void): void {
  document.addEventListener(`htmx:${name}`, (event) => {
    listener((event as CustomEvent<{ ctx: Context }>).detail.ctx, event);
  });
}

/** Whether an element sent this request when it loaded, as the coach's verdict does. */
export const isFollowUp = (ctx: Context): boolean => ctx.sourceElement.matches('[hx-trigger=load]');

export const wasAborted = ({ request: { signal } }: Context): boolean =>
  signal.aborted && signal.reason !== 'timeout';

/** Whether the response is from this app, and not from a proxy or a login portal. */
export const isAppResponse = (ctx: Context): boolean =>
  !!ctx.hx?.redirect || (ctx.text ?? '').includes(isFollowUp(ctx) ? '<hx-partial' : 'id="message"');

/** A search can take long, or wait in a queue behind those of other players. */
export const SEARCH_TIMEOUT_MS = 60_000;
