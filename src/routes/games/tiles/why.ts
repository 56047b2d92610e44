/**
 * The page that says why a tile position cannot be won.
 *
 * @module
 */
import type { Router } from 'express';
import type { Fault } from '../../../engine/lessons/plan';
import { withRunTime } from '../../../solving/pool';
import { SOLUTION_MS } from '../../../solving/solver';
import { whyPage } from '../../../views/study/why/page';
import { puzzleOf } from '../../http/puzzle';
import { sendPage } from '../../http/reply';
import { abortSignalOf } from '../../http/request';
import { whyContextOf } from '../../study/why';
import type { Services } from '../../services';

/** Adds `GET /tiles/why`. */
export function tileWhyRoutes(router: Router, services: Services): void {
  const { solver } = services;
  router.get('/tiles/why', async (req, res) => {
    const puzzle = await puzzleOf(req, res, 'tiles', solver);
    const { viewer, context } = await whyContextOf(req, res, services, puzzle);
    const options = withRunTime(SOLUTION_MS, abortSignalOf(res));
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
    sendPage(req, res, viewer, whyPage(viewer, context, explanation));
  });
}
