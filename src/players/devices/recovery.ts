/**
 * Keeps a device's games when its session is lost, damaged, or of format version 1.
 *
 * A session is lost when the store has been emptied, as when Redis restarts without its file. The
 * operator may yet restore a backup, so the device plays as a stand-in player under other keys.
 * Once the backup is there, the stand-in's games are merged into the restored player's.
 * @module
 */
import * as v from 'valibot';
import { DAY_MS } from '../../engine/core/dates';
import { Count, type PlayerRef } from '../format/schemas';
import { readVersion1 } from '../format/version-1';
import { handOnGroups } from '../groups/members';
import { LIFETIME_MS } from '../lifetime';
import { merge, mergePlayers } from '../merge';
import type { Transaction } from '../transaction';
import { type Device, SavedDevice } from './device';

/** How long the keys of a lost session are left free for a restore. */
const RESTORE_WAIT_MS = 30 * DAY_MS;

/** The device while its session is lost. `time` is when it first saved something in that state. */
export const STAND_IN = {
  prefix: 'player',
  schema: v.object({ ...SavedDevice.entries, time: Count }),
};
type StandIn = v.InferOutput<typeof STAND_IN.schema>;

/** The player and the state of a device whose session is lost. `first` is that session's first player. */
export async function openLost(
  transaction: Transaction,
  first: PlayerRef,
  standIn?: StandIn,
): Promise<Pick<Device, 'player' | 'state'>> {
  let player = (await transaction.findPlayer(standIn ?? first)) ?? transaction.createPlayer();
  if (player.isMissing && !standIn) {
    // The stand-in gets a random id, so that a restore finds the first player's keys free.
    player = Object.assign(transaction.createPlayer(), { isMissing: true });
  }
  if (standIn && transaction.now - standIn.time >= RESTORE_WAIT_MS) {
    return { player, state: 'known' };
  }
  return { player, state: player.isMissing ? 'lost' : 'stand-in' };
}

/**
 * Sets a damaged session aside, or gives the player the games in a session of version 1.
 * @param hasRecord - the device has a record, which is written together with that upgrade.
 */
export async function repairSession(device: Device, hasRecord: boolean): Promise<void> {
  const { session, player, transaction } = device;
  const { records } = player;
  if (session.kind === 'damaged') records.setAside('session', session.text, 'It is not a session');
  if (session.kind !== 'version-1' || hasRecord) return;
  const savedAt = session.expires > LIFETIME_MS ? session.expires - LIFETIME_MS : Infinity;
  const setAside = (part: unknown, cause: string): void =>
    records.setAside('version 1', JSON.stringify(part), cause);
  const lastMove = Math.min(transaction.now, savedAt);
  await merge(player, await readVersion1(session.player, lastMove, setAside));
  player.isMissing = false;
}

/** Adds what was played while the session was lost to what has been restored. */
export async function adoptStandIn(device: Device, standIn: StandIn): Promise<void> {
  const { others = [], guestUntil } = standIn;
  if (others.length || device.others.length) {
    // With several players there is no telling who played, so nobody's games are merged.
    const known = [device.player.ref, ...device.others];
    for (const { id, generation } of guestUntil === undefined ? [standIn, ...others] : others) {
      if (!known.some((each) => each.id === id)) device.others.push({ id, generation });
    }
    return;
  }
  const player = await device.transaction.findPlayer(standIn);
  if (!player || player === device.player) return;
  await handOnGroups(device.transaction, device.player, player);
  await mergePlayers(device.player, player);
}
