/**
 * The player's time zone.
 * @module
 */
import { isZone } from '../../engine/core/zones';
import type { Player } from '../../players/player';
import type { Context } from './context';
import { cookieOf, cookieOptions } from './request';

/** The zone that the player chose, or `''`. Earlier releases kept that choice only in cookies. */
export function chosenZoneOf(ctx: Context, player: Player | undefined): string {
  const zone = player?.preferences.zone ?? (cookieOf(ctx, 'tz-chosen') && cookieOf(ctx, 'tz'));
  return zone && isZone(zone) ? zone : '';
}

/** The zone that the player chose, else the device's, else UTC. */
export function zoneOf(ctx: Context, player: Player | undefined): string {
  const zone = chosenZoneOf(ctx, player) || cookieOf(ctx, 'tz');
  return zone && isZone(zone) ? zone : 'UTC';
}

/** Leaves the cookie `tz` to the page's script again, if it held a chosen zone. */
export function forgetZone(ctx: Context): void {
  const options = cookieOptions(ctx);
  if (cookieOf(ctx, 'tz-chosen'))
    ctx.res.clearCookie('tz', options).clearCookie('tz-chosen', options);
}
