/**
 * Loads and updates a request's player.
 * @module
 */
import { promisify } from 'node:util';
import { DAY_MS } from '../../engine/core/dates';
import type { Message } from '../../engine/core/message';
import {
  type Device,
  deviceLifetime,
  isSameRef,
  openDevice,
  playerRefOf,
  type Session,
} from '../../players/devices/device';
import { acceptsTag } from '../../players/devices/tags';
import { VERSION } from '../../players/format/schemas';
import { LIFETIME_MS } from '../../players/lifetime';
import type { Context } from './context';
import { formOf, HttpError, queryOf, wantsFragment } from './request';
import { forgetZone } from './zone';

/** What a device is told once another has signed it out, or erased their games. */
export const SIGNED_OUT: Message = { kind: 'device.signedOut' };

function sessionOf(ctx: Context): Session {
  if (ctx.res.locals.sessionError) throw ctx.res.locals.sessionError;
  return ctx.req.session;
}

/** Refuses a request from a page that was made for another player. One without a tag passes. */
function checkTag(ctx: Context, device: Device): void {
  // An upload's fields are not read here, so its form has the tag in its address too.
  const tag = formOf(ctx, ['as']).as ?? queryOf(ctx, ['as']).as;
  if (!tag || acceptsTag(device, tag)) return;
  // This tells the script that the page's player will not be back, so it can forget their moves.
  if (device.isSignedOut) ctx.res.set('HX-Signed-Out', 'true');
  throw new HttpError(409, device.isSignedOut ? SIGNED_OUT : { kind: 'device.otherPlayer' });
}

/** Saves the session if it has changed, and otherwise once a day to renew it. */
async function renewSession(ctx: Context, device: Device): Promise<void> {
  const { session } = ctx.req;
  const { now } = device.transaction;
  const lifetime = deviceLifetime(device);
  // A guest is named only by the device's record, which says when they are closed.
  const ref = device.guestUntil === undefined ? device.player.ref : device.others[0];
  const isFresh = Math.abs(now - (session.renewed ?? 0)) < DAY_MS && session.lifetime === lifetime;
  if (isFresh && isSameRef(ref, session.player)) return;
  Object.assign(session, { player: { version: VERSION, ...ref }, renewed: now, lifetime });
  session.version1 = session.damaged = session.isLost = undefined;
  await promisify(session.save).call(session);
}

/** The device as saved now. Reading makes no session and writes nothing. */
export async function readDevice(ctx: Context): Promise<Device> {
  const device = await openDevice(ctx.services.players.read(), sessionOf(ctx));
  // A fragment would put this player's game and tag into a page that shows another's name.
  if (wantsFragment(ctx)) checkTag(ctx, device);
  // A linked device may have gone back to the automatic zone.
  if (device.player.preferences.zone === '') forgetZone(ctx);
  return device;
}

/**
 * Runs `change` on the request's device in a transaction, and saves before it resolves.
 * @param fromAnyPage - the change touches nobody's games, so another player's page may ask for it.
 */
export async function changeDevice<T>(
  ctx: Context,
  change: (device: Device) => T | Promise<T>,
  fromAnyPage: boolean,
): Promise<{ device: Device; result: T }> {
  const { players, log } = ctx.services;
  const session = sessionOf(ctx);
  const { device, result } = await players.transact(
    async (transaction) => {
      const device = await openDevice(transaction, session);
      if (!fromAnyPage) checkTag(ctx, device);
      const result = await change(device);
      if (device.player.records.isChanged) device.save();
      return { device, result };
    },
    [playerRefOf(session).id],
  );
  const { records } = device.player;
  ctx.req.session.cookie.maxAge = device.awaitsRestore ? LIFETIME_MS : deviceLifetime(device);
  if (records.isChanged && !device.awaitsRestore) {
    // The change is saved, and the player can be found without the session, so the request goes on.
    await renewSession(ctx, device).catch((err) => log.error({ err }, 'A session was not saved'));
  }
  return { device, result };
}
