/**
 * What the forms of a group's pages do.
 *
 * @module
 */
import { closeGuest } from '../../players/devices/switching';
import { roleIn } from '../../players/groups/group';
import { deleteGroup, removeMember, renameMember } from '../../players/groups/members';
import { parseNameList } from '../../players/groups/name-list';
import { addPupils, replaceCard } from '../../players/groups/pupils';
import { groupUrl } from '../../views/groups/links';
import type { Context } from '../http/context';
import { setFlash } from '../http/flash';
import { badForm, formOf, HttpError, postedName, required } from '../http/request';
import { allowIf, groupIdOf, type GroupVisit, memberOf, updateGroup } from './access';
import { WORK_ACTIONS } from './work-actions';

/** What a form does. It gives the path to go to, if that is not the group's page. */
type Action = (ctx: Context, visit: GroupVisit) => Promise<string | void> | void;

const OWNER_ACTIONS: Record<string, Action> = {
  async add(ctx, { group }) {
    allowIf(group.value.kind === 'class');
    const names = required(parseNameList(formOf(ctx, ['names']).names ?? ''));
    const skipped = required(await addPupils(group, names));
    if (skipped) setFlash(ctx, 'skipped');
  },
  rename: (ctx, { group }) => group.update({ name: postedName(ctx) }),
  invite: (_ctx, { group }) => group.invite(),
  'end-invitation': (_ctx, { group }) => group.endInvitation(),
  async 'replace-card'(ctx, visit) {
    const { group, device } = visit;
    const pupil = await memberOf(ctx, visit);
    // The form names the card to replace, so a repeated post does not cancel the new card too.
    if (pupil.card && pupil.card.secret === formOf(ctx, ['card']).card) {
      await replaceCard(device.transaction, group, pupil);
    }
    return groupUrl(group.id, `cards?member=${pupil.id}`);
  },
  async delete(_ctx, { group, device }) {
    await deleteGroup(device.transaction, group, device.player);
    return '/groups';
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
    return role.isOwner ? undefined : '/groups';
  },
};

async function run(ctx: Context, action: string): Promise<string | void> {
  if (Object.hasOwn(WORK_ACTIONS, action)) return WORK_ACTIONS[action](ctx);
  const actions = [OWNER_ACTIONS, MEMBER_ACTIONS].find((each) => Object.hasOwn(each, action));
  if (!actions) throw badForm();
  return updateGroup(ctx, (visit) => {
    allowIf(visit.role.isOwner || actions === MEMBER_ACTIONS);
    return actions[action](ctx, visit);
  });
}

/** Does what a form that was posted to a group's page asks, and gives the path to go to. */
export async function actOnGroup(ctx: Context): Promise<string> {
  const { action = '' } = formOf(ctx, ['action']);
  const id = groupIdOf(ctx);
  try {
    return (await run(ctx, action)) ?? groupUrl(id);
  } catch (error) {
    // A second press of Remove, Leave or Delete finds its work done, and leads where the first did.
    const isGone = error instanceof HttpError && error.status === 404;
    if (!isGone || (action !== 'remove' && action !== 'delete')) throw error;
    return roleIn(await ctx.player(), id) ? groupUrl(id) : '/groups';
  }
}
