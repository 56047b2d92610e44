/**
 * A group's own page, and the pages that set work.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import { canSetWork, groupsOf } from '../../players/groups/group';
import type { NoticeView } from '../../views/groups/page';
import type { GroupFrame } from '../../views/groups/setup';
import { resultsHtml } from '../../views/groups/tables';
import { groupPage, setWorkPage } from '../../views/groups/work-page';
import type { Context, Routes } from '../http/context';
import { redirect, sendHtml, sendPage } from '../http/reply';
import { formOf, queryOf, wantsFragment } from '../http/request';
import { type GroupVisit, visitGroup } from './access';
import { resultsOf } from './results';

/** Sends a group's page, or only its results. `frameOf` is called if the whole page is wanted. */
export async function sendGroupPage(
  ctx: Context,
  refusal: Message | undefined,
  frameOf: (visit: GroupVisit) => Promise<GroupFrame & { notice: NoticeView }>,
): Promise<void> {
  const visit = await visitGroup(ctx);
  const { group, role, viewer } = visit;
  const results = await resultsOf(group, role, viewer.today, ctx.services.solver);
  if (wantsFragment(ctx) && !refusal) return sendHtml(ctx, resultsHtml(viewer, results));
  const { notice, ...frame } = await frameOf(visit);
  const typed = formOf(ctx, ['puzzles', 'sums']);
  sendPage(ctx, groupPage(viewer, group, results, frame, typed, notice));
}

/** Adds the pages that set work. */
export function workRoutes(router: Routes): void {
  router.get('/groups/set', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    const own = (await groupsOf(player)).filter(({ role }) => canSetWork(role));
    const { puzzles } = queryOf(ctx, ['puzzles']);
    if (!own.length || !puzzles) return redirect(ctx, '/groups');
    const groups = own.map(({ group }) => group);
    sendPage(ctx, setWorkPage(viewer, groups, puzzles));
  });
}
