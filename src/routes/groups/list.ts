/**
 * `/groups`: the list of a player's groups, and making a new one.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Device } from '../../players/devices/device';
import { GROUP_KINDS } from '../../players/format/schemas';
import { groupsOf } from '../../players/groups/group';
import { addMember, createGroup, hasRoomForGroup, MAX_GROUPS } from '../../players/groups/members';
import { groupUrl } from '../../views/groups/links';
import { groupsPage } from '../../views/groups/page';
import type { Context } from '../http/context';
import { setFlash } from '../http/flash';
import { sendPage } from '../http/reply';
import { badForm, formOf, HttpError, OtherPlayer, postedName, queryOf } from '../http/request';
import { notGuest } from '../you/guards';
import { todaysDailies } from './results';

/** Throws if the player has no room for another group. A guest belongs to their class alone. */
export async function checkRoom(device: Device): Promise<void> {
  if (await hasRoomForGroup(notGuest(device).player)) return;
  throw new HttpError(400, { kind: 'groups.tooMany', most: MAX_GROUPS });
}

/** Creates the posted group and returns its path. Posting the form twice returns the same group. */
export async function createPosted(ctx: Context): Promise<string> {
  const form = formOf(ctx, ['create', 'own-name', 'enter']);
  const hasOwnName = !!form['own-name']?.trim();
  // The Enter key presses neither button. Only friends are asked for their own name.
  const asked = form.enter === undefined ? form.create : hasOwnName ? 'friends' : 'class';
  const kind = GROUP_KINDS.find((each) => each === asked);
  if (!kind) throw badForm();
  const name = postedName(ctx);
  const { player: visitor, viewer } = await ctx.visitor();
  const ownName = hasOwnName
    ? postedName(ctx, 'own-name')
    : (visitor.preferences.name ?? viewer.t('groups.host'));
  const dailies = kind === 'friends' && (await todaysDailies(ctx.services.solver, viewer.today));
  return ctx.updateDevice(async (device) => {
    const same = (await groupsOf(device.player)).find(
      ({ group, role }) => role.isOwner && role.kind === kind && group.value.name === name,
    );
    if (same) {
      const hasOthers = (await same.group.members()).some(({ id }) => id !== same.role.member);
      if (hasOthers) throw new HttpError(400, { kind: 'groups.nameTaken' });
      setFlash(ctx, 'sameGroup');
      return groupUrl(same.group.id);
    }
    await checkRoom(device);
    const group = createGroup(device.player, kind, name);
    if (dailies) await addMember(group, device.player, ownName, dailies);
    return groupUrl(group.id);
  });
}

/** Sends `/groups`, with what was typed into it and why that was refused. */
export async function showList(ctx: Context, refusal?: Message): Promise<void> {
  const { player, viewer } = await ctx.visitor();
  const typed = { ...formOf(ctx, ['name', 'own-name']), ...queryOf(ctx, ['code']) };
  const groups = (await groupsOf(player)).map(({ group }) => group);
  const isGuest = (await ctx.device()).guestUntil !== undefined;
  sendPage(ctx, groupsPage(viewer, groups, isGuest, typed, player.preferences.name, refusal));
}

/** Wraps a way into a group. If its code or key is wrong, the reply says so beside the box for a code. */
export function orAskForCode(handle: (ctx: Context) => Promise<void>): typeof handle {
  return (ctx) =>
    handle(ctx).catch((error) => {
      if (!(error instanceof HttpError) || error instanceof OtherPlayer) throw error;
      ctx.res.status(error.status);
      return showList(ctx, error.reason);
    });
}
