import { find } from './dom';
import { isFollowUp, on } from './htmx';

/** Scrolls a board that is wider than the screen, sideways only, until the action is in view. */
function showAction(): void {
  const stage = find('#stage');
  const cell = find('[data-focal]');
  if (!stage || !cell) return;
  const [view, { left, right, width }] = [stage, cell].map((each) => each.getBoundingClientRect());
  // A jump reaches two holes further.
  const before = left - 2 * width - view.left;
  const after = right + 2 * width - view.right;
  stage.scrollLeft += Math.min(before, 0) || Math.max(after, 0);
}

export function watchScrolling(): void {
  showAction();
  on('after:swap', (ctx) => {
    // A player who taps the board has it where they want it.
    const wasTapped = ctx.request?.body?.has('cell');
    if (!wasTapped && !isFollowUp(ctx)) showAction();
  });
}
