import { cells, holdsPiece, translate } from './dom';
import { isFollowUp, isAppResponse, on, SEARCH_TIMEOUT_MS, wasAborted, type Context } from './htmx';

/** The pending follow-up requests, each with the position that was shown when it was sent. */
const running = new Map<Context, string>();

const shownPosition = (): string => cells().map(holdsPiece).join();

/**
 * Aborts each request whose element is gone, so that the server can stop searching. A long search
 * continues until the position changes.
 */
function abortUnneeded(): void {
  for (const [{ sourceElement, request }, position] of running) {
    const isStillNeeded = request.action.includes('think=long') && position === shownPosition();
    if (!sourceElement.isConnected && !isStillNeeded) request.abort();
  }
}

export function watchFollowUps(): void {
  on('config:request', (ctx) => {
    if (!isFollowUp(ctx)) return;
    ctx.request.timeout = SEARCH_TIMEOUT_MS;
    running.set(ctx, shownPosition());
  });
  on('finally:request', (ctx) => {
    if (running.delete(ctx) && !wasAborted(ctx) && !isAppResponse(ctx)) {
      const verdict = ctx.sourceElement.closest('[data-verdict=pending],[data-verdict=unknown]');
      verdict?.setAttribute('data-verdict', 'unknown');
      verdict?.replaceChildren(translate('script.noCoach'));
    }
    abortUnneeded();
  });
  on('after:swap', (ctx) => isFollowUp(ctx) || abortUnneeded());
}
