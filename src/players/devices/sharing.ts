/**
 * Joining devices to one player, and parting them again. Each of these is one transaction.
 * @module
 */
import { handOnGroups, leaveAllGroups } from '../groups/members';
import { mergeWithinQuota, type SizeLimits } from '../quota';
import { erasePlayer, replaceWithTombstone } from '../tombstone';
import { type Device, isSameRef } from './device';
import { findLink, moveLinks, saveLink } from './links';
import { tagsOf } from './tags';

/** Joins lists of ids or tags, and keeps the latest. They are read with every click, so are kept short. */
function latestOf(...lists: (readonly string[] | undefined)[]): string[] | undefined {
  const all = lists.flatMap((list) => list ?? []);
  return all.length ? [...new Set(all)].slice(-100) : undefined;
}

/**
 * Merges the device's player into the link's, and says whether they are now one. Devices that
 * were linked to this one follow it.
 */
export async function join(device: Device, code: string, limits: SizeLimits): Promise<boolean> {
  const { transaction, player: own } = device;
  const link = await findLink(transaction, code);
  if (link?.player === own) return true;
  if (!link || link.used) return false;
  const { player } = link;
  const { devices, generation, formerIds, copiedFrom } = own.profile.value;
  await handOnGroups(transaction, player, own);
  await mergeWithinQuota(player, own, limits);
  // The link may lead to another of this device's players, and then the device counts once.
  const others = device.others.filter((ref) => !isSameRef(player.ref, ref));
  const countedTwice = device.others.length - others.length;
  device.others = others;
  const { value } = player.profile;
  player.profile.update({
    devices: value.devices + devices - countedTwice,
    formerIds: latestOf(value.formerIds, formerIds, [own.id]),
    copiedFrom: latestOf(value.copiedFrom, copiedFrom),
  });
  saveLink(transaction, code, { ...link, used: true });
  replaceWithTombstone(own, { generation, joined: player.ref });
  own.profile.makeLasting();
  device.player = player;
  // A player who was left, and whose copy was then erased here, is back.
  const tags = tagsOf(device);
  device.erasedTags &&= device.erasedTags.filter((tag) => !tags.includes(tag));
  return true;
}

/** Gives the device a new player with a copy of everything. The other devices keep the id. */
export async function leave(device: Device): Promise<void> {
  const { transaction, player: shared } = device;
  const profile = shared.profile.value;
  if (profile.devices < 2) return;
  const copy = transaction.createPlayer();
  for (const [name, text] of await shared.records.texts('')) copy.records.setText(name, text);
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
  device.player.profile.renew();
  device.changedAt = device.transaction.now;
}
