/**
 * Finds the group that an address names, for those who may see or change it.
 *
 * @module
 */
import type { Request, Response } from 'express';
import type { Device } from '../../players/devices/device';
import { GroupRole } from '../../players/format/schemas';
import { Group, lockGroup, readGroup, roleIn } from '../../players/groups/group';
import { Member } from '../../players/groups/schemas';
import type { Viewer } from '../../views/viewer';
import { readDevice, updateDevice } from '../http/player';
import { HttpError, queryOf } from '../http/request';
import { viewerOf } from '../http/visitor';
import type { Services } from '../services';

/** A group, and the part in it of the player who asks. */
export interface GroupVisit {
  group: Group;
  role: GroupRole;
  device: Device;
}

/** An outsider gets the same answer whether or not the group exists. */
export function notInGroup(): HttpError {
  return new HttpError(404, { kind: 'groups.notFound' });
}

/** The id in a group's address. */
export function groupIdOf(req: Request): string {
  const id = String(req.params.id);
  if (!/^[\w-]{16}$/.test(id)) throw notInGroup();
  return id;
}

/** Refuses what is for others in the group to do or see. */
export function allowIf(isAllowed: boolean): void {
  if (!isAllowed) throw new HttpError(403, { kind: 'groups.notAllowed' });
}

/** The group for reading, and its viewer. */
export async function visitGroup(
  req: Request,
  res: Response,
  services: Services,
): Promise<GroupVisit & { viewer: Viewer }> {
  const device = await readDevice(req, res, services);
  const role = roleIn(device.player, groupIdOf(req));
  const group = role && (await readGroup(device.transaction, role.id));
  if (!role || !group) throw notInGroup();
  return { group, role, device, viewer: viewerOf(req, services, device.player) };
}

/** Runs `change` on the group in a transaction. */
export function updateGroup<T>(
  req: Request,
  res: Response,
  services: Services,
  change: (visit: GroupVisit) => T | Promise<T>,
): Promise<T> {
  return updateDevice(req, res, services, async (device) => {
    const role = roleIn(device.player, groupIdOf(req));
    const group = role && (await lockGroup(device.transaction, role.id));
    if (!role || !group) throw notInGroup();
    // A teacher may never make a move, and must last as long as the class is used.
    device.player.profile.update({});
    return change({ group, role, device });
  });
}

/** The member that `member` in the address names. Only the owner may name anyone but themselves. */
export async function memberOf(req: Request, { group, role }: GroupVisit): Promise<Member> {
  const id = queryOf(req, ['member']).member ?? role.member;
  allowIf(role.isOwner || id === role.member);
  const member = (await group.members()).find((each) => each.id === id);
  if (!member) throw notInGroup();
  return member;
}
