/**
 * Finds the player behind a browser's session, and saves the device when its players change.
 *
 * express-session saves a session outside of any transaction. So a change of player is written
 * as the record `device:SESSION_ID` with the rest of the transaction, and that record wins over
 * what the session says.
 * @module
 */
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { Count, type PlayerRef } from '../format/schemas';
import { classOf } from '../groups/group';
import { renewExpiry } from '../lifetime';
import { digest } from '../records';
import type { Transaction } from '../transaction';
import { awaitsRestore, type Device, deviceLifetime, playerRefOf, SavedDevice } from './device';
import { adoptStandIn, openLost, repairSession, STAND_IN } from './recovery';
import type { Session } from './session-store';

const DEVICE = { prefix: 'player', schema: v.object({ ...SavedDevice.entries, expires: Count }) };

/**
 * The player that a device names, or a new one if it was signed out of them. The new one's id is
 * the same on every request, so that a page made before they are saved still belongs to them.
 */
async function playerOrSuccessor(
  { transaction, session }: Pick<Device, 'transaction' | 'session'>,
  ref: PlayerRef,
): Promise<Pick<Device, 'player' | 'isSignedOut' | 'signedOutId' | 'changedAt'>> {
  const player = await transaction.findPlayer(ref);
  if (player) return { player, isSignedOut: false };
  const id = digest(`${session.id} after ${ref.id} ${ref.generation}`);
  const successor =
    (await transaction.findPlayer({ id, generation: 0 })) ?? transaction.createPlayer();
  successor.isMissing = false;
  return { player: successor, isSignedOut: true, signedOutId: ref.id, changedAt: undefined };
}

/** Forgets the guest, and returns to the player who played before. */
export async function endGuestVisit(device: Device, changedAt?: number): Promise<void> {
  const [previous, ...others] = device.others;
  const found = await playerOrSuccessor(device, previous);
  Object.assign(device, found, { others, guestUntil: undefined, changedAt });
}

/** Loads the device of a session, whatever state that is in. */
export async function openDevice(transaction: Transaction, session: Session): Promise<Device> {
  const named = playerRefOf(session);
  const blank = { transaction, session, isSignedOut: false, others: [] };
  if (session.kind === 'new') {
    return { ...blank, state: 'new', player: transaction.createPlayer(named.id) };
  }
  const [saved, standIn] = await Promise.all([
    transaction.records(`device:${session.id}`).get(DEVICE),
    transaction.records(`stand-in:${session.id}`).get(STAND_IN),
  ]);
  const isLost = session.kind === 'lost' && !saved;
  const found = isLost
    ? { ...standIn, ...(await openLost(transaction, named, standIn)) }
    : { ...saved, ...(await playerOrSuccessor(blank, saved ?? named)) };
  const device: Device = { state: 'known', ...blank, ...found };
  if (session.kind === 'first-move' && device.player.isMissing) {
    device.state = 'new';
    device.player.isMissing = false;
  }
  await repairSession(device, saved !== undefined);
  const { guestUntil, isSignedOut, signedOutId, player } = device;
  if (guestUntil !== undefined && (transaction.now >= guestUntil || isSignedOut)) {
    if (isSignedOut || classOf(player)) {
      device.lapsedGuest = { id: signedOutId ?? player.id, isTimeUp: !isSignedOut };
    }
    // A pupil can come back with a new card, so the presses that wait for them must be kept.
    device.signedOutId = undefined;
    await endGuestVisit(device);
  }
  if (standIn && !isLost) await adoptStandIn(device, standIn);
  return device;
}

/** Adds to the transaction whatever is needed for the session to lead to the device's players. */
export async function saveDevice(device: Device): Promise<void> {
  const { transaction, session, player, guestUntil, lapsedGuest, locked, changedAt, erasedTags } =
    device;
  const others = device.others.length ? device.others : undefined;
  const fields: SavedDevice = {
    others,
    guestUntil,
    lapsedGuest,
    locked,
    changedAt,
    erasedTags,
    ...player.ref,
  };
  const records = transaction.records(`device:${session.id}`);
  const standIns = transaction.records(`stand-in:${session.id}`);
  // Both were read when the device was opened, unless it is new.
  const [saved, standIn] =
    session.kind === 'new' ? [] : [await records.get(DEVICE), await standIns.get(STAND_IN)];
  const expires = renewExpiry(saved?.expires ?? 0, deviceLifetime(device), transaction.now);
  if (awaitsRestore(device)) {
    standIns.set(STAND_IN.prefix, { ...fields, time: standIn?.time ?? transaction.now });
    return standIns.expireAt(expires);
  }
  if (standIn) standIns.clear();
  // Most devices need no record, because their session says it all.
  const needsRecord = session.kind === 'lost' || session.kind === 'version-1';
  const { id, generation } = playerRefOf(session);
  const before = saved ?? (needsRecord ? undefined : { id, generation, expires });
  const after = JSON.stringify({ expires, ...fields });
  if (isDeepStrictEqual(before, JSON.parse(after))) return;
  records.setText(DEVICE.prefix, after);
  records.expireAt(expires);
}
