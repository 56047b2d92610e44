import { find } from './dom';
import { isFollowUp, on } from './htmx';

/** Scrolls a wide board sideways until the cell marked `data-focal` is in view. */
function scrollToFocalCell(): void {
  const stage = find('#stage');
  const cell = find('[data-focal]');
  if (!stage || !cell) return;
  const [view, { left, right, width }] = [stage, cell].map((each) => each.getBoundingClientRect());
  // Leave a margin of two cells, which is the length of a jump.
  const before = left - 2 * width - view.left;
  const after = right + 2 * width - view.right;
  stage.scrollLeft += Math.min(before, 0) || Math.max(after, 0);
}

/** Tells the style sheet whether a finger must be left to scroll the board. */
function noteFit(): void {
  const stage = find('#stage');
  document.documentElement.classList.toggle(
    'board-fits',
    !!stage && stage.scrollWidth <= stage.clientWidth + 1,
  );
}

export function watchScrolling(): void {
  noteFit();
  addEventListener('resize', noteFit);
  scrollToFocalCell();
  on('after:swap', (ctx) => {
    // Do not scroll after a tap, because the player can already see that cell.
    const wasTapped = ctx.request?.body?.has('cell');
    const isNews = ctx.isRedraw ? !ctx.isSamePosition || find('[data-hint]') : !isFollowUp(ctx);
    if (!wasTapped && isNews) scrollToFocalCell();
    // On a phone, the analysis board may cover the message that a line was not saved.
    if (isNews) find('#live:has(#findings) .refused')?.scrollIntoView({ block: 'nearest' });
  });
}
