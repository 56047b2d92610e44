/**
 * The list of lessons. A lesson's step is an ordinary play page.
 * @module
 */
import { stepsDone } from '../../engine/lessons/lessons';
import { lessonsPage } from '../../views/lessons/page';
import type { Routes } from '../http/context';
import { sendPage } from '../http/reply';

/** Adds `GET /learn`. */
export function lessonRoutes(router: Routes): void {
  router.get('/learn', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    sendPage(ctx, lessonsPage(viewer, await stepsDone(player)));
  });
}
