/**
 * Joining devices to one player, and parting them again. Each of these is one transaction.
 * @module
 */
import { handOnGroups, leaveAllGroups } from '../groups/members';
import { mergeWithinQuota, type SizeLimits } from '../quota';
import { erasePlayer, replaceWithTombstone } from '../tombstone';
import { type Device, isSameRef } from './device';
import { findLink, moveLinks, saveLink } from './links';

/** The list of a player's former ids is read with every click, so it cannot grow without end. */
const MAX_FORMER_IDS = 100;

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
  const { devices, generation, formerIds = [] } = own.profile.value;
  await handOnGroups(transaction, player, own);
  await mergeWithinQuota(player, own, limits);
  // The link may lead to another of this device's players, and then the device counts once.
  const others = device.others.filter((ref) => !isSameRef(player.ref, ref));
  const countedTwice = device.others.length - others.length;
  device.others = others;
  const allIds = [...(player.profile.value.formerIds ?? []), ...formerIds, own.id];
  player.profile.update({
    devices: player.profile.value.devices + devices - countedTwice,
    formerIds: allIds.slice(-MAX_FORMER_IDS),
  });
  saveLink(transaction, code, { ...link, used: true });
  replaceWithTombstone(own, { generation, joined: player.ref });
  own.profile.makeLasting();
  device.player = player;
  return true;
}

/** Gives the device a new player with a copy of everything. The other devices keep the id. */
export async function leave(device: Device): Promise<void> {
  const { transaction, player: shared } = device;
  const profile = shared.profile.value;
  if (profile.devices < 2) return;
  const copy = transaction.createPlayer();
  for (const [name, text] of await shared.records.texts('')) copy.records.setText(name, text);
  copy.profile.update({ ...profile, devices: 1, generation: 0, expires: 0, formerIds: undefined });
  // Groups hold other people's names, so they are not copied.
  copy.profile.update({ groups: undefined });
  shared.profile.update({ devices: profile.devices - 1 });
  device.player = copy;
  await moveLinks(device, shared);
}

/** Shuts every other device and every link out of the player. */
export function signOthersOut({ player: { profile } }: Device): void {
  const { lasting, generation } = profile.value;
  if (lasting) profile.update({ devices: 1, generation: generation + 1 });
}

/** Erases the device's present player. Every device of theirs then starts afresh, on its own. */
export async function erase(device: Device): Promise<void> {
  const { transaction, player } = device;
  await leaveAllGroups(transaction, player);
  erasePlayer(player);
  device.player = transaction.createPlayer();
  device.player.profile.update({});
}
