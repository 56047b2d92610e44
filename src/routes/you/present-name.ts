/**
 * The name by which a page or a file says whose games it concerns.
 * @module
 */
import { distinctNameOf } from '../../players/devices/namesakes';
import { playersOf } from '../../players/devices/switching';
import type { Context } from '../http/context';

/** The present player's name as `/you` lists it. It is `''` for a device's only player, if unnamed. */
export async function presentName(ctx: Context): Promise<string> {
  const device = await ctx.device();
  const unnamed = device.others.length ? ctx.viewer.t('players.unnamed') : '';
  return distinctNameOf(device.player, await playersOf(device), unnamed);
}
