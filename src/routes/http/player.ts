/**
 * Loads and saves a request's device, and checks that the request's page was made for its player.
 * @module
 */
import { promisify } from 'node:util';
import { DAY_MS } from '../../engine/core/dates';
import type { Message } from '../../engine/core/message';
import {
  awaitsRestore,
  type Device,
  deviceLifetime,
  isSameRef,
  playerRefOf,
} from '../../players/devices/device';
import { openDevice, saveDevice } from '../../players/devices/open';
import type { Session } from '../../players/devices/session-store';
import { acceptsTag, hasLeftForGood } from '../../players/devices/tags';
import { LIFETIME_MS } from '../../players/lifetime';
import type { Purpose } from '../you/address-quota';
import type { Context } from './context';
import { checkCard } from './lapsed-card';
import { cookieOptions, FIRST_MOVE, firstMoveOf, OtherPlayer } from './request';
import { forgetZone } from './zone';

/** What a device is told once another has signed it out, or erased their games. */
export const SIGNED_OUT: Message = { kind: 'device.signedOut' };

/** About the bytes that a session takes. It is saved after the transaction, and so is not in its growth. */
const SESSION_BYTES = 400;

function sessionOf(ctx: Context): Session {
  if (ctx.res.locals.sessionError) throw ctx.res.locals.sessionError;
  const { id, state } = ctx.req.session;
  return { id, ...(state ?? { kind: firstMoveOf(ctx) ? 'first-move' : 'new' }) };
}

/** The one place where a tag is checked. A request without a tag passes. */
function checkTag(ctx: Context, device: Device): void {
  checkCard(ctx, device);
  const { tag, res } = ctx;
  if (!tag || acceptsTag(device, tag)) return;
  const { changedAt, isSignedOut, transaction } = device;
  // The page's script holds the presses that were made before the change, and drops later ones.
  const age = changedAt === undefined ? 'unknown' : Math.max(0, transaction.now - changedAt);
  res.set('HX-Other-Player', String(age));
  // The page's player will not be back, so the script can drop all of their presses.
  if (hasLeftForGood(device, tag)) res.set('HX-Signed-Out', 'true');
  throw new OtherPlayer(409, isSignedOut ? SIGNED_OUT : { kind: 'device.otherPlayer' });
}

/** Saves the session if it has changed, and otherwise once a day to renew it. */
async function renewSession({ req }: Context, device: Device): Promise<void> {
  const { session: before, transaction, guestUntil } = device;
  const lifetime = deviceLifetime(device);
  // A guest is named only by the device's record, which says when they are closed.
  const player = guestUntil === undefined ? device.player.ref : device.others[0];
  if (before.kind === 'saved' && before.lifetime === lifetime && isSameRef(player, before.player)) {
    if (Math.abs(transaction.now - (before.renewed ?? 0)) < DAY_MS) return;
  }
  req.session.state = { kind: 'saved', player, renewed: transaction.now, lifetime };
  await promisify(req.session.save).call(req.session);
}

/** The device as saved now. Reading makes no session and writes nothing. */
export async function readDevice(ctx: Context): Promise<Device> {
  const device = await openDevice(ctx.services.players.read(), sessionOf(ctx));
  checkTag(ctx, device);
  // A linked device may have gone back to the automatic zone.
  if (device.player.preferences.zone === '') forgetZone(ctx);
  return device;
}

/** Counts all that a transaction adds against the request's address. Throws a 429 if there is no room. */
async function countGrowth(ctx: Context, device: Device, purpose: Purpose): Promise<void> {
  const isNew = device.state === 'new' && device.player.records.isChanged;
  const { transaction } = device;
  const { addressQuota } = ctx.services;
  const counted = isNew && purpose === 'playing' ? 'arriving' : purpose;
  const growth = async (): Promise<number> =>
    (await transaction.growth()) + (isNew ? SESSION_BYTES : 0);
  let bytes = await growth();
  if (bytes > addressQuota.room(ctx, counted)) {
    // An erase may free more than it adds. Finding that out is slow, so it is done only now.
    await transaction.readCleared();
    bytes = await growth();
  }
  addressQuota.spend(ctx, bytes, counted);
}

/** Runs `change` on the request's device in a transaction, and saves before it resolves. */
export async function changeDevice<T>(
  ctx: Context,
  change: (device: Device) => T | Promise<T>,
  purpose: Purpose,
): Promise<{ device: Device; result: T }> {
  const { players, log } = ctx.services;
  const session = sessionOf(ctx);
  const { device, result } = await players.transact(
    async (transaction) => {
      const device = await openDevice(transaction, session);
      checkTag(ctx, device);
      const result = await change(device);
      if (device.player.records.isChanged) await saveDevice(device);
      await countGrowth(ctx, device, purpose);
      return { device, result };
    },
    [playerRefOf(session).id],
  );
  ctx.req.session.cookie.maxAge = awaitsRestore(device) ? LIFETIME_MS : deviceLifetime(device);
  // A first move that is sent again changes nothing, but its browser still lacks the cookie.
  const isResent = session.kind === 'first-move' && device.state === 'known';
  if ((device.player.records.isChanged || isResent) && !awaitsRestore(device)) {
    // The change is saved, and the player can be found without the session, so the request goes on.
    await renewSession(ctx, device).catch((err) => log.error({ err }, 'A session was not saved'));
  }
  if (ctx.req.session.state && firstMoveOf(ctx))
    ctx.res.clearCookie(FIRST_MOVE, cookieOptions(ctx));
  return { device, result };
}
