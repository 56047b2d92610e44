/** What the device keeps for offline use belongs to one player, and goes when another plays. */

import { NEWCOMER } from '../../../src/engine/play/newcomer';
import { load, loadAll, PREFIX, remove, store } from './storage';

/** Whether what was made with the first tag belongs to the player with the second. */
export function belongsTo(tag: string | undefined, player: string): boolean {
  return tag === player || tag === NEWCOMER;
}

/** Whether the device may keep something with this tag. A newcomer's first real tag is noted. */
export function mayKeep(tag: string = ''): boolean {
  if (tag === NEWCOMER) return true;
  const isOwner = belongsTo(load('note', 'player'), tag);
  if (isOwner) store('note', 'player', tag);
  return isOwner;
}

/** Deletes this site's caches. */
export async function deleteCaches(except?: string): Promise<void> {
  for (const name of (await self.caches?.keys()) ?? []) {
    if (name.startsWith(PREFIX) && name !== except) await caches.delete(name);
  }
}

/** Deletes the games that the device keeps, unless they are this player's. */
export async function keepOnlyFor(player: string): Promise<void> {
  const isOwner = belongsTo(load('note', 'player'), player);
  store('note', 'player', player);
  if (isOwner) return;
  for (const [key] of loadAll('snapshot')) remove('snapshot', key);
  remove('note', 'list');
  await deleteCaches();
}
