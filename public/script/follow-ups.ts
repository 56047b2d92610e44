import { find, translate } from './dom';
import { isFollowUp, isAppResponse, on, SEARCH_TIMEOUT_MS, wasAborted, type Context } from './htmx';

/** The pending follow-up requests, each with the moves that had been played when it was sent. */
const running = new Map<Context, unknown>();

const currentMoves = (): unknown => find('#written')?.textContent;

/**
 * Aborts each request whose element is gone, so that the server can stop searching. A long search
 * of a game continues until the game's moves change.
 */
function abortUnneeded(): void {
  for (const [{ sourceElement, request }, moves] of running) {
    const isSameGame = moves !== undefined && moves === currentMoves();
    const isStillNeeded = request.action.includes('think=long') && isSameGame;
    if (!sourceElement.isConnected && !isStillNeeded) request.abort();
  }
}

export function watchFollowUps(): void {
  on('config:request', (ctx) => {
    if (!isFollowUp(ctx)) return;
    ctx.request.timeout = SEARCH_TIMEOUT_MS;
    running.set(ctx, currentMoves());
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
