/**
 * Refuses changes to a player that are not this device's to make.
 *
 * @module
 */
import type { Device } from '../../players/devices/device';
import { SIGNED_OUT } from '../http/player';
import { HttpError } from '../http/request';

/** A guest is only lent to the device, so it cannot link, merge, rename or erase them. */
export function unlessGuest<T>(change: (device: Device) => T): (device: Device) => T {
  return (device) => {
    if (device.guestUntil !== undefined) throw new HttpError(403, { kind: 'players.guest' });
    return change(device);
  };
}

/** The same, and a device that was signed out must not claim to have changed the games it lost. */
export function unlessGuestOrSignedOut<T>(change: (device: Device) => T): (device: Device) => T {
  return unlessGuest((device) => {
    if (device.isSignedOut) throw new HttpError(409, SIGNED_OUT);
    return change(device);
  });
}
