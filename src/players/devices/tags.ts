/**
 * A tag names the player that a page was made for, so that the page never acts for another. It is
 * no secret, and opens nothing.
 *
 * @module
 */
import { NEWCOMER } from '../../engine/play/newcomer';
import { digest } from '../records';
import { type Device, playerRefOf } from './device';

/** The tag of the player with this id. */
export function tagOf(id: string): string {
  return digest(`tag ${id}`).slice(0, 12);
}

/** The tag for a page that is made for the device now. */
export function currentTag({ player, isUnknown }: Device): string {
  // A player gets an expiry time when they are first saved.
  return isUnknown && !player.profile.value.expires ? NEWCOMER : tagOf(player.id);
}

/** Whether a page with this tag was made for the device's player, or for one who has joined them. */
export function acceptsTag(device: Device, tag: string): boolean {
  // The store has lost the device, so there are no games to protect, and the page is told so.
  if (device.awaitsRestore && (device.isUnknown || (tag === NEWCOMER && !device.others.length)))
    return true;
  const { id, profile } = device.player;
  const ids = [id, ...(profile.value.formerIds ?? [])];
  if (tag === NEWCOMER) return ids.includes(playerRefOf({ id: device.id }).id);
  return ids.some((each) => tagOf(each) === tag);
}
