/**
 * What the forms of a group's pages do.
 *
 * @module
 */
import { closeGuest } from '../../players/devices/switching';
import { canSetWork } from '../../players/groups/group';
import { deleteGroup, removeMember, renameMember } from '../../players/groups/members';
import { parseNameList } from '../../players/groups/name-list';
import { addPupils, replaceCard } from '../../players/groups/pupils';
import { setTasks } from '../../players/groups/tasks';
import { groupUrl } from '../../views/groups/links';
import type { Context } from '../http/context';
import { postedName } from '../http/name';
import { formOf, HttpError, queryOf, required } from '../http/request';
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
  ctx: Context,
  visit: GroupVisit,
) => Promise<ActionResult | void> | ActionResult | void;

const OWNER_ACTIONS: Record<string, Action> = {
  async add(ctx, { group }) {
    allowIf(group.value.kind === 'class');
    const names = required(parseNameList(formOf(ctx, ['names']).names ?? ''));
    return { notice: required(await addPupils(group, names)) ? 'skipped' : undefined };
  },
  unassign(ctx, { group }) {
    const { task } = queryOf(ctx, ['task']);
    group.update({ tasks: task ? group.value.tasks.filter(({ id }) => id !== task) : [] });
  },
  rename: (ctx, { group }) => group.update({ name: postedName(ctx) }),
  invite: (_ctx, { group }) => group.invite(),
  'end-invitation': (_ctx, { group }) => group.endInvitation(),
  async 'replace-card'(ctx, visit) {
    const { group, device } = visit;
    const pupil = await memberOf(ctx, visit);
    // The form names the card, so that sending it again does not end the new one too.
    if (pupil.card && pupil.card.secret === formOf(ctx, ['card']).card) {
      await replaceCard(device.transaction, group, pupil);
    }
    return { path: groupUrl(group.id, `cards?member=${pupil.id}`) };
  },
  async delete(_ctx, { group, device }) {
    await deleteGroup(device.transaction, group, device.player);
    return { path: '/groups' };
  },
};

/** What members can do to themselves, and the owner to any of them. */
const MEMBER_ACTIONS: Record<string, Action> = {
  async 'rename-member'(ctx, visit) {
    const member = await memberOf(ctx, visit);
    allowIf(visit.role.isOwner || !member.card);
    await renameMember(visit.device.transaction, visit.group, member, postedName(ctx));
  },
  async remove(ctx, visit) {
    const { group, role, device } = visit;
    const member = await memberOf(ctx, visit);
    if (!role.isOwner) await closeGuest(device);
    await removeMember(device.transaction, group, member);
    return { path: role.isOwner ? undefined : '/groups' };
  },
};

/** Puzzles may have to be generated, which is done before anything is locked. */
async function assign(ctx: Context): Promise<ActionResult> {
  const { role, viewer } = await visitGroup(ctx);
  allowIf(canSetWork(role));
  const tasks = await postedTasks(ctx, viewer.today);
  ctx.services.addressQuota.spend(ctx, tasks.length * ITEM_BYTES);
  await updateGroup(ctx, async ({ device, group }) =>
    required(await setTasks(device.transaction, group, tasks)),
  );
  return { notice: 'assigned' };
}

/** Does what a form that was posted to a group's page asks. */
export async function actOnGroup(ctx: Context): Promise<ActionResult> {
  const { action = '' } = formOf(ctx, ['action']);
  if (action === 'assign') return assign(ctx);
  const actions = [OWNER_ACTIONS, MEMBER_ACTIONS].find((each) => Object.hasOwn(each, action));
  if (!actions) throw new HttpError(400, { kind: 'you.badForm' });
  return updateGroup(ctx, async (visit) => {
    allowIf(visit.role.isOwner || actions === MEMBER_ACTIONS);
    const result = await actions[action](ctx, visit);
    if (action === 'add') ctx.services.addressQuota.spend(ctx, await visit.group.records.growth());
    return result ?? {};
  });
}
