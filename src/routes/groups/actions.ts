/**
 * What the forms of a group's pages do.
 *
 * @module
 */
import type { Request, Response } from 'express';
import { closeGuest } from '../../players/devices/switching';
import { canSetWork } from '../../players/groups/group';
import { deleteGroup, removeMember, renameMember } from '../../players/groups/members';
import { parseNameList } from '../../players/groups/name-list';
import { addPupils, replaceCard } from '../../players/groups/pupils';
import { setTasks } from '../../players/groups/tasks';
import { groupUrl } from '../../views/groups/links';
import { postedName } from '../http/name';
import { formOf, HttpError, queryOf, required } from '../http/request';
import type { Services } from '../services';
import { allowIf, type GroupVisit, memberOf, updateGroup, visitGroup } from './access';
import { postedTasks } from './work';

/** About the room that a pupil or a task takes, as an address's quota counts it. */
export const ITEM_BYTES = 250;

/** Where a form leads, and what it has to say there. */
export interface ActionResult {
  path?: string;
  notice?: 'skipped' | 'assigned';
}

type Action = (
  req: Request,
  visit: GroupVisit,
) => Promise<ActionResult | void> | ActionResult | void;

const OWNER_ACTIONS: Record<string, Action> = {
  async add(req, { group }) {
    allowIf(group.value.kind === 'class');
    const names = required(parseNameList(formOf(req, ['names']).names ?? ''));
    return { notice: required(await addPupils(group, names)) ? 'skipped' : undefined };
  },
  unassign(req, { group }) {
    const { task } = queryOf(req, ['task']);
    group.update({ tasks: task ? group.value.tasks.filter(({ id }) => id !== task) : [] });
  },
  rename: (req, { group }) => group.update({ name: postedName(req) }),
  invite: (_req, { group }) => group.invite(),
  'end-invitation': (_req, { group }) => group.endInvitation(),
  async 'replace-card'(req, visit) {
    const { group, device } = visit;
    const pupil = await memberOf(req, visit);
    // The form names the card, so that sending it again does not end the new one too.
    if (pupil.card && pupil.card.secret === formOf(req, ['card']).card) {
      await replaceCard(device.transaction, group, pupil);
    }
    return { path: groupUrl(group.id, `cards?member=${pupil.id}`) };
  },
  async delete(_req, { group, device }) {
    await deleteGroup(device.transaction, group, device.player);
    return { path: '/groups' };
  },
};

/** What members can do to themselves, and the owner to any of them. */
const MEMBER_ACTIONS: Record<string, Action> = {
  async 'rename-member'(req, visit) {
    const member = await memberOf(req, visit);
    allowIf(visit.role.isOwner || !member.card);
    await renameMember(visit.device.transaction, visit.group, member, postedName(req));
  },
  async remove(req, visit) {
    const { group, role, device } = visit;
    const member = await memberOf(req, visit);
    if (!role.isOwner) await closeGuest(device);
    await removeMember(device.transaction, group, member);
    return { path: role.isOwner ? undefined : '/groups' };
  },
};

/** Puzzles may have to be generated, which is done before anything is locked. */
async function assign(req: Request, res: Response, services: Services): Promise<ActionResult> {
  const { role, viewer } = await visitGroup(req, res, services);
  allowIf(canSetWork(role));
  const tasks = await postedTasks(req, res, services, viewer.today);
  services.addressQuota.spend(req, tasks.length * ITEM_BYTES);
  await updateGroup(req, res, services, async ({ device, group }) =>
    required(await setTasks(device.transaction, group, tasks)),
  );
  return { notice: 'assigned' };
}

/** Does what a form that was posted to a group's page asks. */
export async function actOnGroup(
  req: Request,
  res: Response,
  services: Services,
): Promise<ActionResult> {
  const { action = '' } = formOf(req, ['action']);
  if (action === 'assign') return assign(req, res, services);
  const actions = [OWNER_ACTIONS, MEMBER_ACTIONS].find((each) => Object.hasOwn(each, action));
  if (!actions) throw new HttpError(400, { kind: 'you.badForm' });
  return updateGroup(req, res, services, async (visit) => {
    allowIf(visit.role.isOwner || actions === MEMBER_ACTIONS);
    const result = await actions[action](req, visit);
    if (action === 'add') services.addressQuota.spend(req, await visit.group.records.growth());
    return result ?? {};
  });
}
