/**
 * Several players on one device: changing between them, removing one, and opening a guest.
 *
 * @module
 */
import { isTeacher } from '../groups/group';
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
  Object.assign(device, { player, guestUntil, lapsedGuest: undefined, isSignedOut: false });
}

/** Changes to `player`, who becomes one of the device's own players if they are not yet. */
export async function changeTo(device: Device, player: Player): Promise<void> {
  // The empty player who took the place of a signed-out one is not worth keeping.
  const empty = device.isSignedOut ? device.player : undefined;
  const own = (await playersOf(device)).filter((each) => each !== empty);
  seat(device, player, own);
}

/** Locks away the device's players who teach a class, so that no pupil can change to them. Returns the rest. */
async function lockTeachers(device: Device): Promise<Player[]> {
  const own = await playersOf(device);
  const teachers = own.filter(isTeacher);
  if (teachers.length) {
    const locked = [...(device.locked ?? []), ...teachers.map(({ ref }) => ref)];
    device.locked = locked.slice(-MAX_DEVICE_PLAYERS);
  }
  return own.filter((each) => !teachers.includes(each));
}

/** Changes to a pupil who has a player of their own. The device's teachers are locked away. */
export async function changeToPupil(device: Device, player: Player): Promise<void> {
  const empty = device.isSignedOut ? device.player : undefined;
  const own = (await lockTeachers(device)).filter((each) => each !== empty);
  seat(device, player, own);
}

/** Whether a player has nothing that anyone would miss. */
function isBlank({ profile }: Player): boolean {
  const { games, groups, settings, devices } = profile.value;
  return !games && !groups && !settings.name && devices < 2;
}

/**
 * Brings back the locked players that `holdsCard` picks, and changes to the first. Those who no
 * longer teach come back too, since no card could ever unlock them.
 */
export async function unlockTeachers(
  device: Device,
  holdsCard: (player: Player) => boolean,
): Promise<void> {
  const { transaction, locked = [] } = device;
  transaction.lock(...locked.map(({ id }) => id));
  const players: Player[] = [];
  for (const ref of locked) {
    const player = await transaction.findPlayer(ref);
    if (player && !player.isMissing) players.push(player);
  }
  const back = [...players.filter(holdsCard), ...players.filter((each) => !isTeacher(each))];
  if (!back.length) return;
  const rest = players.filter((each) => !back.includes(each));
  device.locked = rest.length ? rest.map(({ ref }) => ref) : undefined;
  const own = (await playersOf(device)).filter((each) => !isBlank(each));
  seat(device, back[0], [...new Set([...back, ...own])]);
}

/**
 * Opens `player` on the device for a while, in place of any earlier guest. The device's own
 * players are kept, and its teachers are locked away. Raising the guest's generation closes them
 * on every device.
 */
export async function openGuest(device: Device, player: Player, forMs: number): Promise<void> {
  const own = await lockTeachers(device);
  if (own.includes(player)) return seat(device, player, own);
  if (!own.length) own.push(device.transaction.createPlayer());
  seat(device, player, own, device.transaction.now + forMs);
}

/** Closes the guest, if there is one. The device keeps nothing that leads to them. */
export async function closeGuest(device: Device): Promise<void> {
  if (device.guestUntil !== undefined) await endGuestVisit(device, device.transaction.now);
  else if (!device.lapsedGuest) return;
  device.lapsedGuest = undefined;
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
