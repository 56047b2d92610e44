export const htmx = (window as unknown as { htmx: Htmx }).htmx;

interface Htmx {
  swap(context: object): Promise<void>;
  ajax(method: string, url: string, context: object): Promise<void>;
}

/** A request with this header is answered with a snapshot, in JSON, and not with a fragment. */
export const SNAPSHOT_HEADER = 'HX-Snapshot';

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
    signedout?: string;
  };
  text?: string;
  /** Receives a background request when it has ended, however that was. */
  onEnd?(ctx: Context): void;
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
export const isPress = (ctx: Context): boolean => !isFollowUp(ctx) && !ctx.onEnd;

/** Whether this swap shows what a press did, whether the server or the script drew it. */
export const showsPress = (ctx: Context): boolean =>
  isPress(ctx) && !ctx.isRedraw && (ctx.response?.status ?? 200) === 200;

/** Posts a form to a game, or without one fetches it. Nothing is swapped in. */
export function requestInBackground(url: string, values?: object): Promise<Context> {
  return new Promise((onEnd) => {
    const headers = { [SNAPSHOT_HEADER]: 'true' };
    // The title is in no queue of the page's, and has no fields to add.
    void htmx.ajax(values ? 'POST' : 'GET', url, { source: 'title', headers, values, onEnd });
  });
}

/** Whether a whole snapshot has arrived. A connection can be cut after the headers. */
export const hasSnapshot = (ctx: Context): boolean => !!(ctx.hx?.snapshot && ctx.text);

export const wasAborted = ({ request: { signal } }: Context): boolean =>
  signal.aborted && signal.reason !== 'timeout';

/** Whether the response is from this app, and not from a proxy or a login portal. */
export const isAppResponse = (ctx: Context): boolean =>
  !!ctx.hx?.redirect ||
  hasSnapshot(ctx) ||
  (ctx.text ?? '').includes(isFollowUp(ctx) ? '<hx-partial' : 'id="message"');

/** A search can take long, or wait in a queue behind those of other players. */
export const SEARCH_TIMEOUT_MS = 60_000;
