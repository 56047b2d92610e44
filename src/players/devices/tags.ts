/**
 * A tag names the player that a page was made for, so that the page never acts for another. It is
 * no secret, and opens nothing.
 * @module
 */
import { NEWCOMER } from '../../engine/play/newcomer';
import { digest } from '../records';
import { awaitsRestore, type Device, playerRefOf } from './device';

/** The tag of the player with this id. */
export function tagOf(id: string): string {
  return digest(`tag ${id}`).slice(0, 12);
}

/** The tag for a page that is made for the device now. */
function currentTag({ player, state }: Device): string {
  // A player gets an expiry time when they are first saved.
  const isUnsaved = (state === 'new' || state === 'lost') && !player.profile.value.expires;
  return isUnsaved ? NEWCOMER : tagOf(player.id);
}

/**
 * Every tag of the present player, the current one first. The others are those of the players who
 * joined them, of the shared player whom they left, and `newcomer` if they were this device's first.
 */
export function tagsOf(device: Device): string[] {
  const { player, others, session } = device;
  const current = currentTag(device);
  if (current === NEWCOMER) return [current];
  const { formerIds = [], copiedFrom = [] } = player.profile.value;
  // The player whom they left may since have become another of this device's players.
  const originals = copiedFrom.filter((id) => !others.some((other) => other.id === id));
  const ids = [...formerIds, ...originals];
  const wasFirst = [player.id, ...ids].includes(playerRefOf({ id: session.id }).id);
  const wasNewcomer = wasFirst || (awaitsRestore(device) && !others.length);
  return [...new Set([current, ...ids.map(tagOf), ...(wasNewcomer ? [NEWCOMER] : [])])];
}

/** Whether a page with this tag may act on the device. A lost device has no games to protect. */
export function acceptsTag(device: Device, tag: string): boolean {
  return device.state === 'lost' || tagsOf(device).includes(tag);
}

/** Whether the tag is that of a player whom the device has erased, or has just been signed out of. */
export function hasLeftForGood({ erasedTags, signedOutId, session }: Device, tag: string): boolean {
  if (erasedTags?.includes(tag)) return true;
  if (tag === NEWCOMER) return signedOutId === playerRefOf({ id: session.id }).id;
  return signedOutId !== undefined && tagOf(signedOutId) === tag;
}
