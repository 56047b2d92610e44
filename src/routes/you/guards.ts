/**
 * Refuses changes to a player that are not this device's to make.
 * @module
 */
import type { Device } from '../../players/devices/device';
import { SIGNED_OUT } from '../http/player';
import { HttpError } from '../http/request';

/** The device, unless a guest is playing. A guest cannot be linked, merged, renamed or erased. */
export function notGuest(device: Device): Device {
  if (device.guestUntil !== undefined) throw new HttpError(403, { kind: 'players.guest' });
  return device;
}

/**
 * Refuses a guest, and also a device that was signed out, which can no longer change its former
 * player.
 */
export function notGuestOrSignedOut(device: Device): Device {
  if (notGuest(device).isSignedOut) throw new HttpError(409, SIGNED_OUT);
  return device;
}
