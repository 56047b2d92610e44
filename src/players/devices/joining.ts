/**
 * The two ways of using a link: merging the device's player with the link's, or adding the link's
 * player to the device. Each is one transaction.
 * @module
 */
import { handOnGroups } from '../groups/members';
import type { Player } from '../player';
import { mergeWithinQuota, type SizeLimits } from '../quota';
import { replaceWithTombstone } from '../tombstone';
import { type Device, isSameRef } from './device';
import { findLink, saveLink } from './links';
import { nameKeyOf } from './namesakes';
import { latestOf } from './sharing';
import { changeTo, playersOf } from './switching';
import { tagsOf } from './tags';

/**
 * Whether `own` may be another person than the player whom a link leads to. For example, a parent's
 * phone is linked to one child, and then opens the other child's link.
 */
export function mayBeSomeoneElse(own: Player, linked: Player): boolean {
  const name = nameKeyOf(own.preferences.name);
  const isNamedOtherwise = name !== '' && name !== nameKeyOf(linked.preferences.name);
  return isNamedOtherwise || own.profile.value.devices > 1;
}

/**
 * Calls `use` with a link's player, and marks the link as used. Gives false for an unknown or used
 * link. If the device already plays as that player, it gives true and changes nothing.
 */
async function useLink(
  device: Device,
  code: string,
  use: (player: Player) => Promise<void>,
): Promise<boolean> {
  const link = await findLink(device.transaction, code);
  if (link?.player === device.player) return true;
  if (!link || link.used) return false;
  await use(link.player);
  saveLink(device.transaction, code, { ...link, used: true });
  // If this device once left the link's player and erased its copy, their tags are valid again.
  const tags = tagsOf(device);
  device.erasedTags &&= device.erasedTags.filter((tag) => !tags.includes(tag));
  return true;
}

/** Merges the device's player into the link's. Devices that were linked to this one follow it. */
export function mergeByLink(device: Device, code: string, limits: SizeLimits): Promise<boolean> {
  return useLink(device, code, async (player) => {
    const { transaction, player: own } = device;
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
    replaceWithTombstone(own, { generation, joined: player.ref });
    own.profile.makeLasting();
    device.player = player;
  });
}

/** Adds the link's player to the device's own players, and changes to them. */
export function addByLink(device: Device, code: string): Promise<boolean> {
  return useLink(device, code, async (player) => {
    const { profile } = player;
    const isHere = (await playersOf(device)).includes(player);
    if (!isHere) profile.update({ devices: profile.value.devices + 1 });
    await changeTo(device, player);
  });
}
