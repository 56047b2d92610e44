/**
 * Finds the player behind a browser's session, and saves it when the browser changes players.
 *
 * express-session saves a session outside of any transaction. So a change of player is written
 * as the record `device:SESSION_ID` with the rest of the transaction, and that record wins over
 * what the session says.
 * @module
 */
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { DAY_MS } from '../../engine/core/dates';
import { Count, PlayerRef } from '../format/schemas';
import { readVersion1 } from '../format/version-1';
import { handOnGroups } from '../groups/members';
import { LIFETIME_MS, lifetimeOf, renewExpiry } from '../lifetime';
import { merge, mergePlayers } from '../merge';
import type { Player } from '../player';
import { digest } from '../records';
import type { Transaction } from '../transaction';
import type { SessionContent } from './session-store';

/** How long the keys of a lost session are left free for a restore. */
const RESTORE_WAIT_MS = 30 * DAY_MS;

/** A browser's session. */
export type Session = SessionContent & { id: string };

const DevicePlayers = {
  ...PlayerRef.entries,
  others: v.optional(v.array(PlayerRef)),
  guestUntil: v.optional(Count),
};

const DEVICE = { prefix: 'player', schema: v.object({ ...DevicePlayers, expires: Count }) };

/** The player who stands in while the session is lost, and when they began to. */
const STAND_IN = { prefix: 'player', schema: v.object({ ...DevicePlayers, time: Count }) };

/** A browser within a transaction. */
export interface Device {
  transaction: Transaction;
  /** The id of its session. */
  id: string;
  /** Another device signed this one out or erased its player, and it has saved nothing since. */
  isSignedOut: boolean;
  /** Setting this to another player moves the device to them. */
  player: Player;
  /** The device's other players, the one who played last first. */
  others: PlayerRef[];
  /** Until this time `player` is a guest: open on the device, but not one of its own players. */
  guestUntil?: number;
  /** The store knew nothing of this device when it was opened. */
  isUnknown: boolean;
  /** The session is lost and may yet be restored, so it must not be saved. */
  awaitsRestore: boolean;
  /** Adds to the transaction whatever is needed for the session to lead to `player`. */
  save(): void;
}

/** The player whom a session names. The default id is a hash of the session's, in case that is lost. */
export function playerRefOf({ id, player }: Session): PlayerRef {
  return player ?? { id: digest(id), generation: 0 };
}

/** Whether both name the same player, in the same generation. */
export function isSameRef(a: PlayerRef, b?: PlayerRef): boolean {
  return a.id === b?.id && a.generation === b.generation;
}

/** How long the device's cookie and record last. */
export function deviceLifetime({ player, others }: Device): number {
  return lifetimeOf(player.profile.value.lasting || others.length > 0);
}

/**
 * The player that a device names, or a new one if it was signed out of them. The new one's id is
 * the same on every request, so that a page made before they are saved still belongs to them.
 */
async function playerOrSuccessor(
  transaction: Transaction,
  deviceId: string,
  ref: PlayerRef,
): Promise<Pick<Device, 'player' | 'isSignedOut'>> {
  const player = await transaction.findPlayer(ref);
  if (player) return { player, isSignedOut: false };
  const id = digest(`${deviceId} after ${ref.id} ${ref.generation}`);
  const successor =
    (await transaction.findPlayer({ id, generation: 0 })) ?? transaction.createPlayer();
  return { player: Object.assign(successor, { isMissing: false }), isSignedOut: true };
}

/** Forgets the present player, and returns to the one who played before. There must be one. */
export async function returnToPrevious(device: Device): Promise<void> {
  const [previous, ...others] = device.others;
  const found = await playerOrSuccessor(device.transaction, device.id, previous);
  Object.assign(device, found, { others, guestUntil: undefined });
}

/** Converts the games in a session of format version 1, and gives them to the player. */
async function upgrade(
  player: Player,
  { player: saved, expires }: NonNullable<Session['version1']>,
  now: number,
): Promise<void> {
  const lastMove = expires > LIFETIME_MS ? Math.min(now, expires - LIFETIME_MS) : now;
  const setAside = (part: unknown, cause: string): void =>
    player.records.setAside('version 1', JSON.stringify(part), cause);
  await merge(player, await readVersion1(saved, lastMove, setAside));
  player.isMissing = false;
}

/** The player to use while the session is lost. A new one gets a random id, so that a restore can write the original's keys. */
async function playerWhileLost(
  transaction: Transaction,
  session: Session,
  standIn?: PlayerRef,
): Promise<Player> {
  const player = await transaction.findPlayer(standIn ?? playerRefOf(session));
  if (standIn || !player?.isMissing) return player ?? transaction.createPlayer();
  return Object.assign(transaction.createPlayer(), { isMissing: true });
}

/** Loads a session's player, through joins, sign-outs, upgrades, restores and damage. */
export async function openDevice(transaction: Transaction, session: Session): Promise<Device> {
  const { now } = transaction;
  const deviceRecords = transaction.records(`device:${session.id}`);
  const standInRecords = transaction.records(`stand-in:${session.id}`);
  const isNew = !(session.player ?? session.version1 ?? session.damaged ?? session.isLost);
  const [assigned, standIn] = isNew
    ? []
    : await Promise.all([deviceRecords.get(DEVICE), standInRecords.get(STAND_IN)]);
  const isLost = Boolean(session.isLost && !assigned);

  let isSignedOut = false;

  async function loadPlayer(): Promise<Player> {
    if (isNew) return transaction.createPlayer(playerRefOf(session).id);
    if (isLost) return playerWhileLost(transaction, session, standIn);
    const found = await playerOrSuccessor(
      transaction,
      session.id,
      assigned ?? playerRefOf(session),
    );
    const { player } = found;
    isSignedOut = found.isSignedOut;
    if (session.damaged !== undefined) {
      player.records.setAside('session', session.damaged, 'It is not a session');
    }
    if (session.version1 && !assigned) await upgrade(player, session.version1, now);
    return player;
  }

  /** What was played while the session was lost is added to what has been restored. */
  async function adoptStandIn({
    others = [],
    guestUntil,
    ...ref
  }: NonNullable<typeof standIn>): Promise<void> {
    if (others.length || device.others.length) {
      // With several players there is no telling who played, so nobody's games are merged.
      const added = guestUntil === undefined ? [ref, ...others] : others;
      const known = [device.player.ref, ...device.others];
      for (const { id, generation } of added) {
        if (!known.some((each) => each.id === id)) device.others.push({ id, generation });
      }
      return;
    }
    const player = await transaction.findPlayer(ref);
    if (!player || player === device.player) return;
    await handOnGroups(transaction, device.player, player);
    await mergePlayers(device.player, player);
  }

  const lostSince = standIn?.time ?? now;
  const saved = isLost ? standIn : assigned;
  const player = await loadPlayer();
  const device: Device = {
    transaction,
    id: session.id,
    player,
    isSignedOut,
    others: [...(saved?.others ?? [])],
    guestUntil: saved?.guestUntil,
    isUnknown: isNew || (isLost && player.isMissing),
    awaitsRestore: isLost && now - lostSince < RESTORE_WAIT_MS,
    save() {
      const { ref } = device.player;
      const { others, guestUntil } = device;
      const players = { others: others.length ? others : undefined, guestUntil, ...ref };
      const expires = renewExpiry(assigned?.expires ?? 0, deviceLifetime(device), now);
      if (device.awaitsRestore) {
        standInRecords.set(STAND_IN.prefix, { ...players, time: lostSince });
        standInRecords.expireAt(expires);
        return;
      }
      if (standIn) standInRecords.clear();
      const isUpToDate = assigned
        ? isSameRef(ref, assigned) && expires === assigned.expires
        : isSameRef(ref, playerRefOf(session)) && !session.version1 && !isLost;
      const hasSameOthers = isDeepStrictEqual(players.others, assigned?.others);
      if (isUpToDate && hasSameOthers && guestUntil === assigned?.guestUntil) return;
      deviceRecords.set(DEVICE.prefix, { ...players, expires });
      deviceRecords.expireAt(expires);
    },
  };
  const { guestUntil } = device;
  if (guestUntil !== undefined && (now >= guestUntil || isSignedOut))
    await returnToPrevious(device);
  if (standIn && !isLost) await adoptStandIn(standIn);
  return device;
}
