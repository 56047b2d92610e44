/**
 * The help page.
 * @module
 */
import { teachersPage } from '../../views/groups/teachers';
import { helpPage } from '../../views/site/pages';
import type { Routes } from '../http/context';
import { sendPage } from '../http/reply';

/** Adds the help page. */
export function helpRoutes(router: Routes): void {
  router.get('/help', async (ctx) => {
    const { viewer } = await ctx.tryVisitor();
    sendPage(ctx, helpPage(viewer));
  });
  router.get('/help/teachers', async (ctx) => {
    const { viewer } = await ctx.tryVisitor();
    sendPage(ctx, teachersPage(viewer));
  });
}
