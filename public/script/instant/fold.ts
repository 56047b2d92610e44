/** Keeps the play page's fold open from page to page for someone who types, until they close it. */

import { basePath, cookie, find } from '../dom';

function remember(isOpen: boolean): void {
  document.cookie = `fold=open;path=${basePath() || '/'};samesite=lax${isOpen ? '' : ';max-age=0'}`;
}

export function watchFold(): void {
  const fold = find<HTMLDetailsElement>('#more')!;
  // A cached page has the fold as it was when the page was fetched.
  if ('cached' in document.documentElement.dataset) fold.open = cookie('fold') === 'open';
  fold.addEventListener('toggle', () => fold.open || remember(false));
  // The listener is on the window, since the document's own listener stops the event.
  addEventListener('submit', ({ target }) => target === find('#typed') && remember(true), true);
}
