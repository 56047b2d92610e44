/**
 * Loads and updates a request's player.
 * @module
 */
import { promisify } from 'node:util';
import type { Request, Response } from 'express';
import { DAY_MS } from '../../engine/core/dates';
import type { Message } from '../../engine/core/message';
import {
  type Device,
  isSameRef,
  openDevice,
  playerRefOf,
  type Session,
} from '../../players/devices/device';
import { VERSION } from '../../players/format/schemas';
import { lifetimeOf } from '../../players/lifetime';
import type { Player } from '../../players/player';
import type { Services } from '../services';
import { forgetZone } from './zone';

/** What a device is told once another has signed it out, or erased their games. */
export const SIGNED_OUT: Message = { kind: 'device.signedOut' };

/** The device as this request last read or changed it, if it has. */
export function deviceOf(req: Request): Device | undefined {
  return req.res?.locals.device;
}

function sessionOf(req: Request, res: Response): Session {
  if (res.locals.sessionError) throw res.locals.sessionError;
  return req.session;
}

/** Saves the session if it has changed, and otherwise once a day to renew it. */
async function renewSession(req: Request, { player, transaction }: Device): Promise<void> {
  const { session } = req;
  const { now } = transaction;
  const lifetime = lifetimeOf(player.profile.value.lasting);
  const isFresh = Math.abs(now - (session.renewed ?? 0)) < DAY_MS && session.lifetime === lifetime;
  if (isFresh && isSameRef(player.ref, session.player)) return;
  Object.assign(session, { player: { version: VERSION, ...player.ref }, renewed: now, lifetime });
  session.version1 = session.damaged = session.isLost = undefined;
  await promisify(session.save).call(session);
}

/** The player as saved now. Reading makes no session and writes nothing. */
export async function readPlayer(req: Request, res: Response, services: Services): Promise<Player> {
  const device = await openDevice(services.players.read(), sessionOf(req, res));
  res.locals.device = device;
  // A linked device may have gone back to the automatic zone.
  if (device.player.preferences.zone === '') forgetZone(req, res);
  return device.player;
}

/** Runs `change` on the request's device in a transaction, and saves before it resolves. */
export async function updateDevice<T>(
  req: Request,
  res: Response,
  { players, log }: Services,
  change: (device: Device) => T | Promise<T>,
): Promise<T> {
  const session = sessionOf(req, res);
  const { device, result } = await players.transact(
    async (transaction) => {
      const device = await openDevice(transaction, session);
      const result = await change(device);
      if (device.player.records.isChanged) device.save();
      return { device, result };
    },
    [playerRefOf(session).id],
  );
  res.locals.device = device;
  const { profile, records } = device.player;
  req.session.cookie.maxAge = lifetimeOf(profile.value.lasting || device.awaitsRestore);
  if (records.isChanged && !device.awaitsRestore) {
    // The change is saved, and the player can be found without the session, so the request goes on.
    await renewSession(req, device).catch((err) => log.error({ err }, 'A session was not saved'));
  }
  return result;
}

/** As {@link updateDevice}, for a change that needs only the player. */
export function updatePlayer<T>(
  req: Request,
  res: Response,
  services: Services,
  change: (player: Player) => T | Promise<T>,
): Promise<T> {
  return updateDevice(req, res, services, ({ player }) => change(player));
}
