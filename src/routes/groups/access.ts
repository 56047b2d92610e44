/**
 * Finds the group that an address names, for those who may see or change it.
 *
 * @module
 */
import type { Device } from '../../players/devices/device';
import { GroupRole } from '../../players/format/schemas';
import { Group, lockGroup, readGroup, roleIn } from '../../players/groups/group';
import { Member } from '../../players/groups/schemas';
import type { Viewer } from '../../views/viewer';
import type { Context } from '../http/context';
import { CardNeeded, HttpError, queryOf } from '../http/request';

/** What a form does. It gives the path to go to, if that is not the group's page. */
export type Action = (ctx: Context, visit: GroupVisit) => Promise<string | void> | string | void;

/** A group, and the requesting player's role in it. */
export interface GroupVisit {
  group: Group;
  role: GroupRole;
  device: Device;
  viewer: Viewer;
}

/** An outsider gets the same answer whether or not the group exists. */
const notInGroup = (): HttpError => new HttpError(404, { kind: 'groups.notFound' });

/** The id in a group's address. */
export function groupIdOf(ctx: Context): string {
  const id = String(ctx.req.params.id);
  if (!/^[\w-]{16}$/.test(id)) throw notInGroup();
  return id;
}

/** Refuses a request that the player's role in the group does not allow. */
export function allowIf(isAllowed: boolean): void {
  if (!isAllowed) throw new HttpError(403, { kind: 'groups.notAllowed' });
}

async function visitWith(
  ctx: Context,
  device: Device,
  load: typeof lockGroup,
): Promise<GroupVisit> {
  const role = roleIn(device.player, groupIdOf(ctx));
  const group = role && (await load(device.transaction, role.id));
  if (!role || !group) throw device.lapsedGuest?.isTimeUp ? new CardNeeded(404) : notInGroup();
  return { group, role, device, viewer: ctx.viewer };
}

/** The group, for reading. */
export async function visitGroup(ctx: Context): Promise<GroupVisit> {
  return visitWith(ctx, await ctx.device(), readGroup);
}

/** Runs `change` on the group in a transaction. */
export function updateGroup<T>(
  ctx: Context,
  change: (visit: GroupVisit) => T | Promise<T>,
): Promise<T> {
  return ctx.updateDevice(async (device) => {
    // A teacher might never make a move, but must not expire while the class is in use.
    device.player.profile.renew();
    return change(await visitWith(ctx, device, lockGroup));
  });
}

/** The member that `member` in the address names. Only the owner may name anyone but themselves. */
export async function memberOf(ctx: Context, { group, role }: GroupVisit): Promise<Member> {
  const id = queryOf(ctx, ['member']).member ?? role.member;
  allowIf(role.isOwner || id === role.member);
  const member = (await group.members()).find((each) => each.id === id);
  if (!member) throw notInGroup();
  return member;
}
