/**
 * Several players on one device: changing between them, removing one, and opening a guest.
 *
 * @module
 */
import { Player } from '../player';
import type { Device } from './device';
import { endGuestVisit } from './open';
import { erasePresent } from './sharing';

/** The most players that one device can have. */
export const MAX_DEVICE_PLAYERS = 40;

/** The device's own players, the present one first. Those who are signed out or gone are left out. */
export async function playersOf(device: Device): Promise<Player[]> {
  const { transaction, others } = device;
  transaction.lock(...others.map(({ id }) => id));
  const players = new Set(device.guestUntil === undefined ? [device.player] : []);
  for (const ref of others) {
    const player = await transaction.findPlayer(ref);
    if (player && !player.isMissing) players.add(player);
  }
  return [...players];
}

/** Makes `player` the present one, and the rest of `own` the others. All get the full lifetime. */
function seat(device: Device, player: Player, own: Player[], guestUntil?: number): void {
  const others = own.filter((each) => each !== player);
  for (const each of others) each.profile.makeLasting();
  player.profile.update({ lasting: true });
  if (player !== device.player) device.changedAt = device.transaction.now;
  device.others = others.map(({ ref }) => ref);
  Object.assign(device, { player, guestUntil, isSignedOut: false });
}

/** Changes to `player`, who becomes one of the device's own players if they are not yet. */
export async function changeTo(device: Device, player: Player): Promise<void> {
  // The empty player who took the place of a signed-out one is not worth keeping.
  const empty = device.isSignedOut ? device.player : undefined;
  const own = (await playersOf(device)).filter((each) => each !== empty);
  seat(device, player, own);
}

/**
 * Opens `player` on the device for a while, in place of any earlier guest. The device's own
 * players are kept. Raising the guest's generation closes them on every device.
 */
export async function openGuest(device: Device, player: Player, forMs: number): Promise<void> {
  const own = await playersOf(device);
  if (own.includes(player)) return changeTo(device, player);
  if (!own.length) own.push(device.transaction.createPlayer());
  seat(device, player, own, device.transaction.now + forMs);
}

/** Closes the guest, if there is one. The device keeps nothing that leads to them. */
export async function closeGuest(device: Device): Promise<void> {
  if (device.guestUntil === undefined) return;
  await endGuestVisit(device, device.transaction.now);
  device.player.profile.renew();
}

/**
 * Takes the present player off the device, unless they are its only one, and says whether it did.
 * Their games are erased, unless another device has them.
 */
export async function removePlayer(device: Device): Promise<boolean> {
  const { player } = device;
  const rest = (await playersOf(device)).filter((each) => each !== player);
  if (!rest.length) return false;
  const { devices } = player.profile.value;
  if (devices > 1) player.profile.update({ devices: devices - 1 });
  else await erasePresent(device);
  seat(device, rest[0], rest);
  return true;
}
