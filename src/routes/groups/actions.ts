/**
 * What the forms of a group's pages do.
 *
 * @module
 */
import { roleIn } from '../../players/groups/group';
import { deleteGroup, leaveGroup, renameMember } from '../../players/groups/members';
import { replaceCard } from '../../players/groups/pupils';
import { eraseRemoved, removeMembers, restoreMember } from '../../players/groups/removal';
import { isInCharge } from '../../players/groups/teachers';
import { groupUrl } from '../../views/groups/links';
import type { Context } from '../http/context';
import { setFlash } from '../http/flash';
import { badForm, formOf, HttpError, postedName, queryOf, required } from '../http/request';
import { type Action, allowIf, groupIdOf, memberOf, updateGroup } from './access';
import { NAME_ACTIONS } from './names';
import { WORK_ACTIONS } from './work-actions';

const OWNER_ACTIONS: Record<string, Action> = {
  ...NAME_ACTIONS,
  rename: (ctx, { group }) => group.update({ name: postedName(ctx) }),
  invite(ctx, { group }) {
    group.invite();
    if (group.value.kind === 'class') setFlash(ctx, 'invited');
  },
  'end-invitation'(ctx, { group }) {
    group.endInvitation();
    setFlash(ctx, 'ended');
  },
  reopen: (_ctx, { group }) => group.invite(group.value.endedInvitation),
  async restore(ctx, { group, device }) {
    const { member = '' } = queryOf(ctx, ['member']);
    required(await restoreMember(device.transaction, group, member));
  },
  async 'erase-removed'(ctx, { group, device }) {
    // Someone who was removed after the page was made has not been asked about.
    const until = Number(formOf(ctx, ['until']).until);
    await eraseRemoved(device.transaction, group, ({ time }) => time <= until);
  },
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
    allowIf(isInCharge(group, device.player));
    await deleteGroup(device.transaction, group, device.player);
    return '/groups';
  },
};

/** What members without a card can do to themselves, and the owner to any of them. */
const MEMBER_ACTIONS: Record<string, Action> = {
  async 'rename-member'(ctx, visit) {
    const member = await memberOf(ctx, visit);
    allowIf(visit.role.isOwner || !member.card);
    await renameMember(visit.device.transaction, visit.group, member, postedName(ctx));
  },
  async remove(ctx, visit) {
    const { group, role, device } = visit;
    const member = await memberOf(ctx, visit);
    if (member.id !== role.member) {
      await removeMembers(device.transaction, group, [member]);
      return setFlash(ctx, 'removed');
    }
    allowIf(!member.card);
    await leaveGroup(device.transaction, group, member);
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
