/**
 * Adds, names, removes and changes between the players of a device.
 *
 * @module
 */
import type { Device } from '../../players/devices/device';
import {
  changeTo,
  MAX_DEVICE_PLAYERS,
  playersOf,
  removePlayer,
} from '../../players/devices/switching';
import { acceptsTag, tagOf } from '../../players/devices/tags';
import { groupsOf } from '../../players/groups/group';
import { Player } from '../../players/player';
import { linkToGroup } from '../../views/groups/page';
import type { PlayersState } from '../../views/you/player-list';
import type { Context } from '../http/context';
import { changePlayer } from '../http/change-player';
import { postedName } from '../http/name';
import { formOf, HttpError } from '../http/request';
import { unlessGuestOrSignedOut } from './guards';

/** The name in a field of the form, unless it is no name or one of `others` has it. */
function nameIn(ctx: Context, field: string, others: Player[]): string {
  const name = postedName(ctx, field);
  if (others.some(({ preferences }) => preferences.name?.toLowerCase() === name.toLowerCase())) {
    throw new HttpError(400, { kind: 'players.nameTaken' });
  }
  return name;
}

/** What `/you` shows of the device's players. */
export async function playersStateOf(device: Device): Promise<PlayersState> {
  const players = new Set([device.player, ...(await playersOf(device))]);
  const choices = [...players].map((player) => ({
    name: player.preferences.name ?? '',
    tag: tagOf(player.id),
    isCurrent: player === device.player,
  }));
  const isGuest = device.guestUntil !== undefined;
  const group = isGuest ? (await groupsOf(device.player)).at(0)?.group : undefined;
  const ownClass = group && { ...linkToGroup(group), key: group.value.invitation?.key ?? '' };
  return { choices, isGuest, ownClass };
}

/** Adds a player of the posted name, and changes to them. */
export function addPlayer(ctx: Context): Promise<void> {
  return changePlayer(ctx, async (device) => {
    const players = await playersOf(device);
    const name = nameIn(ctx, 'name', players);
    if (players.length >= MAX_DEVICE_PLAYERS) {
      throw new HttpError(400, { kind: 'players.tooMany', most: MAX_DEVICE_PLAYERS });
    }
    const player = device.transaction.createPlayer();
    player.preferences.setName(name);
    await changeTo(device, player);
  });
}

/** Changes to the one of the device's players who has this tag. */
export function choosePlayer(ctx: Context, tag: string): Promise<void> {
  return changePlayer(ctx, async (device) => {
    const player = (await playersOf(device)).find(({ id }) => tagOf(id) === tag);
    if (!player) throw new HttpError(409, { kind: 'players.gone' });
    await changeTo(device, player);
  });
}

/** Gives the present player the posted name. */
export async function rename(ctx: Context, device: Device): Promise<void> {
  const others = (await playersOf(device)).filter((player) => player !== device.player);
  device.player.preferences.setName(nameIn(ctx, 'own-name', others));
}

/** Removes the present player. The form must name them, or a repeat would remove the next one too. */
export function removePresentPlayer(ctx: Context): Promise<void> {
  const remove = unlessGuestOrSignedOut(async (device) => {
    if (!acceptsTag(device, formOf(ctx, ['as']).as ?? ''))
      throw new HttpError(409, { kind: 'device.otherPlayer' });
    if (!(await removePlayer(device))) throw new HttpError(400, { kind: 'you.badForm' });
  });
  return changePlayer(ctx, remove);
}
