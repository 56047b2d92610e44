/**
 * The list of a player's groups, and the pages of one group.
 *
 * @module
 */
import type { Request, Response, Router } from 'express';
import type { Message } from '../../engine/core/message';
import { GROUP_KINDS } from '../../players/format/schemas';
import { canSetWork, Group, groupsOf, roleIn } from '../../players/groups/group';
import { addMember, createGroup } from '../../players/groups/members';
import { yielding } from '../../players/yielding';
import { cardsPage, codeScreenPage } from '../../views/groups/joining';
import { groupUrl } from '../../views/groups/links';
import {
  deletePage,
  groupPage,
  groupsPage,
  memberPage,
  noticeView,
  setWorkPage,
} from '../../views/groups/page';
import { resultsHtml } from '../../views/groups/tables';
import type { Page, Viewer } from '../../views/viewer';
import { setFlash, takeFlash } from '../http/flash';
import { postedName } from '../http/name';
import { deviceOf, readPlayer, updateDevice } from '../http/player';
import { redirect, sendHtml, sendPage } from '../http/reply';
import { formOf, HttpError, queryOf, wantsFragment } from '../http/request';
import { loadVisitor } from '../http/visitor';
import type { Services } from '../services';
import { allowIf, groupIdOf, memberOf, visitGroup } from './access';
import { actOnGroup, ITEM_BYTES } from './actions';
import { checkRoom, joiningRoutes } from './joining';
import { resultRoutes, resultsOf, todaysDailies } from './results';

/** Makes the posted group, and gives its id. A repeat leads to the one that it made before. */
async function create(req: Request, res: Response, services: Services): Promise<string> {
  const form = formOf(req, ['create', 'own-name']);
  const kind = GROUP_KINDS.find((each) => each === form.create);
  if (!kind) throw new HttpError(400, { kind: 'you.badForm' });
  const name = postedName(req);
  const { player: visitor, viewer } = await loadVisitor(req, res, services);
  const ownName = form['own-name']?.trim()
    ? postedName(req, 'own-name')
    : (visitor.preferences.name ?? viewer.t('groups.host'));
  const dailies = kind === 'friends' && (await todaysDailies(services.solver, viewer.today));
  services.addressQuota.spend(req, 4 * ITEM_BYTES);
  return updateDevice(req, res, services, async (device) => {
    const same = (await groupsOf(device.player)).find(
      ({ group, role }) => role.isOwner && role.kind === kind && group.value.name === name,
    );
    if (same) return same.group.id;
    await checkRoom(device);
    const group = createGroup(device.player, kind, name);
    if (dailies) await addMember(group, device.player, ownName, dailies);
    return group.id;
  });
}

/** Adds `/groups` and the pages under it. */
export function groupRoutes(router: Router, services: Services): void {
  async function showList(req: Request, res: Response, refusal?: Message): Promise<void> {
    const { player, viewer } = await loadVisitor(req, res, services);
    const typed = { 'own-name': player.preferences.name, ...formOf(req, ['name', 'own-name']) };
    const groups = (await groupsOf(player)).map(({ group }) => group);
    const isGuest = deviceOf(req)?.guestUntil !== undefined;
    sendPage(req, res, viewer, groupsPage(viewer, groups, isGuest, typed, refusal));
  }

  async function showGroup(req: Request, res: Response, refusal?: Message): Promise<void> {
    const { group, role, viewer } = await visitGroup(req, res, services);
    const results = await resultsOf(group, role, viewer.today, services.solver);
    if (wantsFragment(req) && !refusal) return sendHtml(req, res, resultsHtml(viewer, results));
    const flash = takeFlash(req, res, ['skipped', 'assigned'] as const);
    const notice = noticeView(viewer, refusal ?? (flash && { kind: `groups.${flash}` }), !!refusal);
    const typed = formOf(req, ['names', 'puzzles', 'sums']);
    sendPage(req, res, viewer, groupPage(viewer, group, results, typed, notice));
  }

  /** Adds a page that only a group's owner sees. */
  function ownerPage(
    name: string,
    page: (viewer: Viewer, group: Group, req: Request) => Page | Promise<Page>,
  ): void {
    router.get(`/groups/:id/${name}`, async (req, res) => {
      const { group, role, viewer } = await visitGroup(req, res, services);
      allowIf(role.isOwner);
      sendPage(req, res, viewer, await page(viewer, group, req));
    });
  }

  router.use('/groups', (_req, res, next) => {
    res.set('X-Robots-Tag', 'noindex');
    next();
  });

  router.get('/groups', (req, res) => showList(req, res));

  router.post('/groups', async (req, res) => {
    try {
      redirect(req, res, groupUrl(await create(req, res, services)));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      await showList(req, res.status(error.status), error.reason);
    }
  });

  router.get('/groups/set', async (req, res) => {
    const { player, viewer } = await loadVisitor(req, res, services);
    const own = (await groupsOf(player)).filter(({ role }) => canSetWork(role));
    const { puzzles } = queryOf(req, ['puzzles']);
    if (!own.length || !puzzles) return redirect(req, res, '/groups');
    const groups = own.map(({ group }) => group);
    sendPage(req, res, viewer, setWorkPage(viewer, groups, puzzles));
  });

  joiningRoutes(router, services);
  resultRoutes(router, services);

  router.get('/groups/:id', (req, res) => showGroup(req, res));

  router.post('/groups/:id', async (req, res) => {
    try {
      const { path, notice } = await actOnGroup(req, res, services);
      if (notice) setFlash(req, res, notice);
      redirect(req, res, path ?? groupUrl(groupIdOf(req)));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      // A second press of Remove, Leave or Delete finds its work done, and leads where the first did.
      const { action } = formOf(req, ['action']);
      if (error.status === 404 && (action === 'remove' || action === 'delete')) {
        const role = roleIn(await readPlayer(req, res, services), groupIdOf(req));
        return redirect(req, res, role ? groupUrl(role.id) : '/groups');
      }
      await showGroup(req, res.status(error.status), error.reason);
    }
  });

  router.get('/groups/:id/member', async (req, res) => {
    const visit = await visitGroup(req, res, services);
    const { group, role, viewer } = visit;
    sendPage(req, res, viewer, memberPage(viewer, group, role, await memberOf(req, visit)));
  });

  ownerPage('delete', deletePage);
  ownerPage('code', codeScreenPage);
  ownerPage('cards', async (viewer, group, req) => {
    const { member } = queryOf(req, ['member']);
    const members = (await group.members()).filter(({ id }) => !member || id === member);
    // Each QR code takes a few milliseconds.
    return cardsPage(viewer, group, yielding(members));
  });
}
