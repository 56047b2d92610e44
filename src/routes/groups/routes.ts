/**
 * The list of a player's groups, and the pages of one group.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Group } from '../../players/groups/group';
import { UNDO_DAYS } from '../../players/groups/removal';
import { isInCharge } from '../../players/groups/teachers';
import { yielding } from '../../players/yielding';
import { cardsPage, codeScreenPage } from '../../views/groups/cards';
import { deletePage, memberPage } from '../../views/groups/page';
import type { Page, Viewer } from '../../views/viewer';
import type { Context, Routes } from '../http/context';
import { formHandler, sendPage } from '../http/reply';
import { queryOf } from '../http/request';
import type { Services } from '../services';
import { allowIf, memberOf, visitGroup } from './access';
import { actOnGroup } from './actions';
import { joiningRoutes } from './joining';
import { createPosted, orAskForCode, showList } from './list';
import { movingRoutes } from './moving';
import { offerCheck } from './names';
import { teacherRoutes } from './teachers';
import { sendGroupPage, workRoutes } from './work-page';

async function showGroup(ctx: Context, refusal?: Message): Promise<void> {
  if (refusal && (await offerCheck(ctx, refusal))) return;
  await sendGroupPage(ctx, refusal);
}

const postToGroup = formHandler(actOnGroup, showGroup);

/** Adds `/groups` and the pages under it. */
export function groupRoutes(router: Routes, services: Services): void {
  /** Adds a page that only a group's owner sees. */
  function ownerPage(
    name: string,
    page: (viewer: Viewer, group: Group, ctx: Context) => Page | Promise<Page>,
  ): void {
    router.get(`/groups/:id/${name}`, async (ctx) => {
      const { group, role, viewer } = await visitGroup(ctx);
      allowIf(role.isOwner);
      sendPage(ctx, await page(viewer, group, ctx));
    });
  }

  router.before('/groups', ({ res }) => res.set('X-Robots-Tag', 'noindex'));
  router.get('/groups', showList);
  router.post('/groups', formHandler(createPosted, showList));

  workRoutes(router);
  joiningRoutes(router, services);
  teacherRoutes(router);
  movingRoutes(router);
  // A teacher whose browser has lost its cookies comes here from a bookmark, and can type their card.
  router.get('/groups/:id', orAskForCode(showGroup));
  router.post('/groups/:id', async (ctx) => (await offerCheck(ctx)) || postToGroup(ctx));

  router.get('/groups/:id/member', async (ctx) => {
    const visit = await visitGroup(ctx);
    const { group, role, viewer } = visit;
    const member = await memberOf(ctx, visit);
    // Only a teacher renames or removes a pupil who has a card.
    allowIf(role.isOwner || !member.card);
    sendPage(ctx, memberPage(viewer, group, role, member, UNDO_DAYS));
  });

  ownerPage('delete', async (viewer, group, ctx) => {
    allowIf(isInCharge(group, await ctx.player()));
    return deletePage(viewer, group);
  });
  ownerPage('code', codeScreenPage);
  ownerPage('cards', async (viewer, group, ctx) => {
    const { member } = queryOf(ctx, ['member']);
    const members = (await group.members()).filter(({ id }) => !member || id === member);
    // Each QR code takes a few milliseconds.
    return cardsPage(viewer, group, yielding(members));
  });
}
