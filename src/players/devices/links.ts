/**
 * The short-lived codes by which one device joins another's player.
 * @module
 */
import * as v from 'valibot';
import { normalise } from '../../engine/core/text';
import { randomCode } from '../codes';
import { Count, PlayerRef } from '../format/schemas';
import type { Player } from '../player';
import { digest } from '../records';
import type { Transaction } from '../transaction';
import { type Device, isSameRef } from './device';

/** How long a link works. */
export const LINK_MS = 10 * 60_000;

const CODE_LENGTH = 8;

const LINK = {
  prefix: 'link',
  schema: v.object({ player: PlayerRef, time: Count, used: v.boolean() }),
};

/** The hashes of the codes that a device has lately made, the oldest first. */
const MADE = { prefix: 'codes', schema: v.array(v.string()) };

/** A device's oldest link ends when it makes more than this. */
const MAX_OPEN_LINKS = 100;

/** A link that has not expired, and the player that it leads to. */
export interface DeviceLink {
  player: Player;
  used: boolean;
  time: number;
}

/** A code as people type it, or a whole pasted address, in the form that it was made in. */
export function normaliseCode(text: string): string {
  const letters = normalise(text).replace(/^.*code=|[^a-z\d]/g, '');
  return letters.replace(/o/g, '0').replace(/[il]/g, '1').toUpperCase();
}

/** Saves a link under the hash of its code. */
export function saveLink(transaction: Transaction, code: string, link: DeviceLink): void {
  const records = transaction.records(`link:${digest(code)}`);
  records.set(LINK.prefix, { ...link, player: link.player.ref });
  records.expireAt(transaction.now + LINK_MS);
}

/** Makes a link to the device's player, and returns its code. */
export async function makeLink({ transaction, session, player }: Device): Promise<string> {
  const code = randomCode(CODE_LENGTH);
  player.profile.update({ lasting: true });
  saveLink(transaction, code, { player, time: transaction.now, used: false });
  const made = transaction.records(`links:${session.id}`);
  const hashes = [...((await made.get(MADE)) ?? []), digest(code)];
  if (hashes.length > MAX_OPEN_LINKS) transaction.records(`link:${hashes.shift()}`).clear();
  made.set(MADE.prefix, hashes);
  made.expireAt(transaction.now + LINK_MS);
  return code;
}

/** Makes the unused links that this device made for `former` lead to its present player. */
export async function moveLinks(
  { transaction, session, player }: Device,
  former: Player,
): Promise<void> {
  for (const hash of (await transaction.records(`links:${session.id}`).get(MADE)) ?? []) {
    const records = transaction.records(`link:${hash}`);
    const link = await records.get(LINK);
    if (!link || link.used || !isSameRef(former.ref, link.player)) continue;
    records.set(LINK.prefix, { ...link, player: player.ref });
    records.expireAt(link.time + LINK_MS);
  }
}

/** The link with this code, unless it has expired, or its player has signed it out or gone. */
export async function findLink(
  transaction: Transaction,
  code: string,
): Promise<DeviceLink | undefined> {
  const link = await transaction.records(`link:${digest(code)}`).get(LINK);
  if (!link || transaction.now - link.time >= LINK_MS) return undefined;
  const player = await transaction.findPlayer(link.player);
  return player?.id === link.player.id && !player.isMissing ? { ...link, player } : undefined;
}
