/**
 * Several players on one device: changing between them, removing one, and opening a guest.
 *
 * @module
 */
import { leaveAllGroups } from '../groups/members';
import { Player } from '../player';
import { erasePlayer } from '../tombstone';
import { type Device, returnToPrevious } from './device';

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

/** Makes `player` the present one, and `own` the rest. Saving both sides gives them the full lifetime. */
function seat(device: Device, player: Player, own: Player[], guestUntil?: number): void {
  const others = own.filter((each) => each !== player);
  for (const each of others) each.profile.makeLasting();
  player.profile.update({ lasting: true });
  Object.assign(device, {
    player,
    others: others.map(({ ref }) => ref),
    guestUntil,
    isSignedOut: false,
  });
}

/** Changes to `player`, who becomes one of the device's own players if they are not yet. */
export async function changeTo(device: Device, player: Player): Promise<void> {
  // The empty player who took the place of a signed-out one is not worth keeping.
  const empty = device.isSignedOut ? device.player : undefined;
  seat(
    device,
    player,
    (await playersOf(device)).filter((each) => each !== empty),
  );
}

/**
 * Opens `player` on the device for a while, in place of any earlier guest. The device's own
 * players are kept. Raising the guest's generation closes them on every device.
 */
export async function openGuest(device: Device, player: Player, forMs: number): Promise<void> {
  const own = await playersOf(device);
  if (own.includes(player)) return changeTo(device, player);
  seat(
    device,
    player,
    own.length ? own : [device.transaction.createPlayer()],
    device.transaction.now + forMs,
  );
}

/** Closes the guest, if there is one. The device keeps nothing that leads to them. */
export async function closeGuest(device: Device): Promise<void> {
  if (device.guestUntil === undefined) return;
  await returnToPrevious(device);
  device.player.profile.update({});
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
  else {
    await leaveAllGroups(device.transaction, player);
    erasePlayer(player);
  }
  seat(device, rest[0], rest);
  return true;
}
