/**
 * Linking devices to one player, and parting them again. Each step is one write.
 * @module
 */
import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import { normalise } from '../engine/core/text';
import { Count, Pass } from './format/schemas';
import { NEW_PROFILE, type Loader } from './loader';
import { merge, playerDataOf } from './merge';
import type { Player } from './player';
import type { Device } from './players';
import { digest, type Records } from './records';

/** How long a link works. */
export const LINK_MS = 10 * 60_000;

/** Crockford's base 32, in which no two letters look alike. */
const CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 8;

const Link = v.object({ player: Pass, time: Count, used: v.boolean() });

/** A link that was made in the last ten minutes, and the player that it leads to. */
export interface LiveLink {
  player: Player;
  used: boolean;
  time: number;
}

/** A code as people type it, or a whole pasted address, in the form that it was made in. */
export function normaliseCode(text: string): string {
  const letters = normalise(text).replace(/^.*code=|[^a-z\d]/g, '');
  return letters.replace(/o/g, '0').replace(/[il]/g, '1').toUpperCase();
}

function recordsOf(loader: Loader, code: string): Records {
  return loader.recordsOf(`link:${digest(code)}`);
}

function saveLink({ loader, others }: Device, code: string, link: LiveLink): void {
  const records = recordsOf(loader, code);
  records.set('link', { ...link, player: link.player.pass });
  others.push(records.changes(Date.now() + LINK_MS));
}

/** Makes a link to the device's player, and gives its code. */
export function makeLink(device: Device): string {
  const { player, loader } = device;
  const letters = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(32)]);
  player.setProfile({ lasting: true });
  saveLink(device, letters.join(''), { player, time: loader.now, used: false });
  return letters.join('');
}

/** The link with this code, unless it is too old, or its player has since shut it out or gone. */
export async function findLink(loader: Loader, code: string): Promise<LiveLink | undefined> {
  const link = await recordsOf(loader, code).get('link', Link);
  if (!link || loader.now - link.time >= LINK_MS) return undefined;
  const player = await loader.follow(link.player);
  return player?.id === link.player.id && !player.isMissing ? { ...link, player } : undefined;
}

/** Empties a player, who then only tells any other devices what became of it. */
function retire({ player, others }: Device, last: { generation: number; joined?: Pass }): void {
  player.records.clear();
  const wasShared = player.profile.devices > 1 || player.profile.generation > 0;
  player.setProfile({ ...NEW_PROFILE, lasting: true, ...last });
  others.push(wasShared ? player.changes() : player.records.changes());
}

/**
 * Merges the device's player into the link's, and says whether they are now one. Both must be
 * locked. Devices that were linked to this one follow it.
 */
export async function join(device: Device, code: string): Promise<boolean> {
  const own = device.player;
  const link = await findLink(device.loader, code);
  if (link?.player.id === own.id) return true;
  if (!link || link.used) return false;
  const { player } = link;
  await merge(player, await playerDataOf(own));
  for (const [name, text] of await own.records.texts('aside:')) player.records.setText(name, text);
  player.setProfile({ devices: player.profile.devices + own.profile.devices });
  saveLink(device, code, { ...link, used: true });
  retire(device, { generation: own.profile.generation, joined: player.pass });
  device.player = player;
  return true;
}

/** Gives the device a player of its own, with a copy of everything. */
export async function leave(device: Device): Promise<void> {
  const { player: shared, loader } = device;
  if (shared.profile.devices < 2) return;
  device.player = loader.create();
  for (const [name, text] of await shared.records.texts('')) {
    device.player.records.setText(name, text);
  }
  device.player.setProfile({ ...shared.profile, devices: 1, generation: 0, expires: 0 });
  shared.setProfile({ devices: shared.profile.devices - 1 });
  device.others.push(shared.changes());
}

/** Ends the right of every other device, and of every link, to the player. */
export function signOthersOut({ player }: Device): void {
  if (!player.profile.lasting) return;
  player.setProfile({ devices: 1, generation: player.profile.generation + 1 });
}

/** Deletes all of the player's records. Every device starts afresh, on its own. */
export function erase(device: Device): void {
  retire(device, { generation: device.player.profile.generation + 1 });
  device.player = device.loader.create();
  device.player.setProfile({});
}
