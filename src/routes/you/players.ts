/**
 * Adds, renames, removes and switches between the players of a device.
 *
 * @module
 */
import { isNameTaken } from '../../players/devices/namesakes';
import {
  changeTo,
  MAX_DEVICE_PLAYERS,
  playersOf,
  removePlayer,
} from '../../players/devices/switching';
import { tagOf } from '../../players/devices/tags';
import { Player } from '../../players/player';
import type { Context } from '../http/context';
import { changePlayer } from '../http/change-player';
import { badForm, HttpError, postedName } from '../http/request';
import { notGuest, notGuestOrSignedOut } from './guards';

/** The name in a field of the form. It must be valid, and not in use by one of `others`. */
function nameIn(ctx: Context, field: string, others: Player[]): string {
  const name = postedName(ctx, field);
  if (isNameTaken(name, others)) {
    throw new HttpError(400, { kind: 'players.nameTaken' });
  }
  return name;
}

/** Refuses a change that would leave a device with more players than it can have. */
export function requireRoom(players: number): void {
  if (players > MAX_DEVICE_PLAYERS) {
    throw new HttpError(400, { kind: 'players.tooMany', most: MAX_DEVICE_PLAYERS });
  }
}

/** Adds a player with the posted name, and switches the device to them. */
export function addPlayer(ctx: Context): Promise<void> {
  ctx.ignoreTag();
  return changePlayer(ctx, async (device) => {
    const players = await playersOf(device);
    const name = nameIn(ctx, 'name', players);
    requireRoom(players.length + 1);
    const player = device.transaction.createPlayer();
    player.preferences.setName(name);
    await changeTo(device, player);
  });
}

/** Switches the device to its player with this tag. */
export function choosePlayer(ctx: Context, tag: string): Promise<void> {
  ctx.ignoreTag();
  return changePlayer(ctx, async (device) => {
    const player = (await playersOf(device)).find(({ id }) => tagOf(id) === tag);
    if (!player) throw new HttpError(409, { kind: 'players.gone' });
    await changeTo(device, player);
  });
}

/** Gives the present player the posted name. */
export function rename(ctx: Context): Promise<void> {
  return ctx.updateDevice(async (device) => {
    const others = (await playersOf(notGuest(device))).filter((each) => each !== device.player);
    device.player.preferences.setName(nameIn(ctx, 'own-name', others));
  });
}

/** Removes the present player. The form must name them, or a repeat would remove the next one too. */
export function removePresentPlayer(ctx: Context): Promise<void> {
  return changePlayer(ctx, async (device) => {
    notGuestOrSignedOut(device);
    if (!ctx.tag) throw new HttpError(409, { kind: 'device.otherPlayer' });
    if (!(await removePlayer(device))) throw badForm();
  });
}
