/**
 * The list of a player's groups, and the pages of one group.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import { GROUP_KINDS } from '../../players/format/schemas';
import { Group, groupsOf } from '../../players/groups/group';
import { addMember, createGroup } from '../../players/groups/members';
import { yielding } from '../../players/yielding';
import { cardsPage, codeScreenPage } from '../../views/groups/joining';
import { groupUrl } from '../../views/groups/links';
import { deletePage, groupsPage, memberPage, noticeView } from '../../views/groups/page';
import { groupFrame } from '../../views/groups/setup';
import type { Page, Viewer } from '../../views/viewer';
import type { Context, Routes } from '../http/context';
import { takeFlash } from '../http/flash';
import { formHandler, sendPage } from '../http/reply';
import { badForm, formOf, postedName, queryOf } from '../http/request';
import type { Services } from '../services';
import { allowIf, memberOf, visitGroup } from './access';
import { actOnGroup } from './actions';
import { checkRoom, joiningRoutes } from './joining';
import { resultRoutes, todaysDailies } from './results';
import { sendGroupPage, workRoutes } from './work-page';

/** Creates the posted group and returns its path. Posting the form twice returns the same group. */
async function create(ctx: Context): Promise<string> {
  const form = formOf(ctx, ['create', 'own-name']);
  const kind = GROUP_KINDS.find((each) => each === form.create);
  if (!kind) throw badForm();
  const name = postedName(ctx);
  const { player: visitor, viewer } = await ctx.visitor();
  const ownName = form['own-name']?.trim()
    ? postedName(ctx, 'own-name')
    : (visitor.preferences.name ?? viewer.t('groups.host'));
  const dailies = kind === 'friends' && (await todaysDailies(ctx.services.solver, viewer.today));
  return ctx.updateDevice(async (device) => {
    const same = (await groupsOf(device.player)).find(
      ({ group, role }) => role.isOwner && role.kind === kind && group.value.name === name,
    );
    if (same) return groupUrl(same.group.id);
    await checkRoom(device);
    const group = createGroup(device.player, kind, name);
    if (dailies) await addMember(group, device.player, ownName, dailies);
    return groupUrl(group.id);
  });
}

async function showList(ctx: Context, refusal?: Message): Promise<void> {
  const { player, viewer } = await ctx.visitor();
  const typed = { 'own-name': player.preferences.name, ...formOf(ctx, ['name', 'own-name']) };
  const groups = (await groupsOf(player)).map(({ group }) => group);
  const isGuest = (await ctx.device()).guestUntil !== undefined;
  sendPage(ctx, groupsPage(viewer, groups, isGuest, typed, refusal));
}

function showGroup(ctx: Context, refusal?: Message): Promise<void> {
  return sendGroupPage(ctx, refusal, async ({ group, role, viewer }) => {
    const flash = takeFlash(ctx, ['skipped', 'assigned'] as const);
    return {
      ...groupFrame(viewer, group, role, await group.members(), formOf(ctx, ['names'])),
      notice: noticeView(viewer, refusal ?? (flash && { kind: `groups.${flash}` }), !!refusal),
    };
  });
}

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
  router.post('/groups', formHandler(create, showList));

  workRoutes(router);
  joiningRoutes(router, services);
  resultRoutes(router, services);
  router.get('/groups/:id', showGroup);
  router.post('/groups/:id', formHandler(actOnGroup, showGroup));

  router.get('/groups/:id/member', async (ctx) => {
    const visit = await visitGroup(ctx);
    const { group, role, viewer } = visit;
    sendPage(ctx, memberPage(viewer, group, role, await memberOf(ctx, visit)));
  });

  ownerPage('delete', deletePage);
  ownerPage('code', codeScreenPage);
  ownerPage('cards', async (viewer, group, ctx) => {
    const { member } = queryOf(ctx, ['member']);
    const members = (await group.members()).filter(({ id }) => !member || id === member);
    // Each QR code takes a few milliseconds.
    return cardsPage(viewer, group, yielding(members));
  });
}
