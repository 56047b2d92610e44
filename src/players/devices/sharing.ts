/**
 * Parting a device from its player: leaving, signing out and erasing. Each is one transaction.
 * @module
 */
import { leaveAllGroups } from '../groups/members';
import { erasePlayer } from '../tombstone';
import { yielding } from '../yielding';
import type { Device } from './device';
import { moveLinks } from './links';
import { tagsOf } from './tags';

/** Joins lists of ids or tags, and keeps the latest. They are read with every click, so are kept short. */
export function latestOf(...lists: (readonly string[] | undefined)[]): string[] | undefined {
  const all = lists.flatMap((list) => list ?? []);
  return all.length ? [...new Set(all)].slice(-100) : undefined;
}

/** Gives the device a new player with a copy of everything. The other devices keep the id. */
export async function leave(device: Device): Promise<void> {
  const { transaction, player: shared } = device;
  const profile = shared.profile.value;
  if (profile.devices < 2) return;
  const copy = transaction.createPlayer();
  for await (const [name, text] of yielding(await shared.records.texts('')))
    copy.records.setText(name, text);
  const copiedFrom = latestOf(profile.copiedFrom, profile.formerIds, [shared.id]);
  // Groups hold other people's names, so they are not copied.
  const notCopied = { generation: 0, expires: 0, formerIds: undefined, groups: undefined };
  copy.profile.update({ ...profile, ...notCopied, devices: 1, copiedFrom });
  shared.profile.update({ devices: profile.devices - 1 });
  device.player = copy;
  await moveLinks(device, shared);
}

/** Shuts every other device and every link out of the player. */
export function signOthersOut({ player: { profile } }: Device): void {
  const { lasting, generation } = profile.value;
  if (lasting) profile.update({ devices: 1, generation: generation + 1 });
}

/** Erases the present player, which signs their other devices out. The caller seats another. */
export async function erasePresent(device: Device): Promise<void> {
  device.erasedTags = latestOf(device.erasedTags, tagsOf(device));
  await leaveAllGroups(device.transaction, device.player);
  erasePlayer(device.player);
}

/** Erases the present player, and starts afresh with a new one. */
export async function erase(device: Device): Promise<void> {
  await erasePresent(device);
  device.player = device.transaction.createPlayer();
  device.player.profile.update({ startedAfresh: device.transaction.now });
  device.changedAt = device.transaction.now;
}
