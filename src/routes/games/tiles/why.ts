/**
 * The page that says why a tile position cannot be won.
 *
 * @module
 */
import type { Fault } from '../../../engine/lessons/plan';
import { withRunTime } from '../../../solving/pool';
import { SOLUTION_MS } from '../../../solving/solver';
import { whyPage } from '../../../views/study/why/page';
import type { Routes } from '../../http/context';
import { puzzleOf } from '../../http/puzzle';
import { sendPage } from '../../http/reply';
import { whyContextOf } from '../../study/why';
import type { Services } from '../../services';

/** Adds `GET /tiles/why`. */
export function tileWhyRoutes(router: Routes, services: Services): void {
  const { solver } = services;
  router.get('/tiles/why', async (ctx) => {
    const puzzle = await puzzleOf(ctx, 'tiles');
    const { viewer, context } = await whyContextOf(ctx, puzzle);
    const options = withRunTime(SOLUTION_MS, ctx.caller);
    const fault =
      context.verdict === 'lost'
        ? ((await solver.gameSearch('fault', puzzle, context.position, options)) as
            Fault | undefined)
        : undefined;
    const explanation = fault && {
      kind: fault.message.kind.replace('fault.', ''),
      scene: { flagged: fault.cells },
      conclusion: fault.message,
    };
    sendPage(ctx, whyPage(viewer, context, explanation));
  });
}
