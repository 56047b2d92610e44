/** Does the work of `/GAME/next` with no connection, when the service worker has answered it with the list of offline puzzles. */

import type { DeviceStore } from './store';

/** Whether the device knows that this game has been won or lost. */
function isOver(store: DeviceStore, id: string): boolean {
  const game = store.game(id);
  if (game?.isWon || game?.play.screen.lostAt) return true;
  return store
    .presses()
    .some(
      ({ key, player, effect }) =>
        key === id && store.isPresent(player) && (effect?.hasWon || effect?.hasLost),
    );
}

/**
 * Opens the cached suggestion after the last one that is over or is being skipped. If there is none
 * after it, it opens one that was passed over. If all are over, the list stays on the screen.
 */
export function openNextOffline(store: DeviceStore): void {
  const game = /\/(\w+)\/next$/.exec(location.pathname)?.[1];
  if (!game) return;
  const links = [...document.querySelectorAll<HTMLAnchorElement>(`a[data-next^="${game}?"]`)];
  // The form that skips a puzzle is posted with that puzzle's query.
  const isLeft = links.map(
    (link) => location.search.startsWith(link.search) || isOver(store, link.dataset.next!),
  );
  const next = links[isLeft.lastIndexOf(true) + 1] ?? links[isLeft.indexOf(false)];
  if (next) location.replace(next.href);
}
