/**
 * The page that shows what will be set, before it is.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import { canSetWork, groupsOf } from '../../players/groups/group';
import { isEnrolled } from '../../players/groups/moving';
import { previewPage, type TypedWork, type Work } from '../../views/groups/set-work';
import type { OwnPuzzles } from '../../views/groups/tasks';
import type { Context, Routes } from '../http/context';
import { sendLongPage } from '../http/long-reply';
import { redirect } from '../http/reply';
import { formOf, HttpError, queryOf } from '../http/request';
import { allowIf, visitGroup } from './access';
import { ownPuzzles } from './own-level';
import { type GroupView, visibleMembers } from './results';
import { readWork } from './work';

/** What the form that sets work is to hold: what was posted, or else nothing. */
export async function typedWork(ctx: Context, view: GroupView): Promise<TypedWork> {
  const { group, role } = view;
  const members = role.kind === 'class' && role.isOwner ? await visibleMembers(view) : [];
  const pupils = members.filter(isEnrolled);
  const form = formOf(ctx, ['work', 'puzzles', 'title', 'due', 'sums', 'draw']);
  const { work = '', puzzles = '', title = '', due = '', sums = '' } = form;
  const draw = form.draw ?? `${group.value.lastAssignment ?? 0}`;
  const ticked = ctx.form.getAll('pupil');
  return { work, puzzles, title, due, sums, draw, pupils, ticked };
}

/** Sends the preview for one or more groups. If the work cannot be read, it says why instead. */
async function sendPreview(ctx: Context, views: GroupView[], typed: TypedWork): Promise<void> {
  let work: (Work & { own?: OwnPuzzles[] }) | undefined;
  let refusal: Message | undefined;
  try {
    const read = await readWork(ctx, typed);
    const own = views.length > 1 ? undefined : await ownPuzzles(ctx, views[0], typed, read);
    work = { ...read, own };
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    ctx.res.status(error.status);
    refusal = error.reason;
  }
  const groups = views.map(({ group }) => group);
  await sendLongPage(ctx, previewPage(ctx.viewer, groups, typed, work, refusal));
}

/** Adds the preview, which is reached from "Set for a group" and from a class's own form. */
export function previewRoutes(router: Routes): void {
  router.get('/groups/set', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    const { puzzles, group: id } = queryOf(ctx, ['puzzles', 'group']);
    const views = (await groupsOf(player))
      .filter(({ role }) => canSetWork(role) && (!id || role.id === id))
      .map((each) => ({ ...each, viewer }));
    if (!views.length || !puzzles) return redirect(ctx, '/groups');
    const typed = await typedWork(ctx, views[0]);
    const pupils = views.length > 1 ? [] : typed.pupils;
    await sendPreview(ctx, views, { ...typed, puzzles, pupils });
  });

  router.post('/groups/:id/preview', async (ctx) => {
    const visit = await visitGroup(ctx);
    allowIf(canSetWork(visit.role));
    await sendPreview(ctx, [visit], await typedWork(ctx, visit));
  });
}
