/**
 * Stops a pupil whose card is no longer signed in from playing on as someone else.
 * @module
 */
import { GAME_NAMES } from '../../engine/games/names';
import type { Device } from '../../players/devices/device';
import { tagOf } from '../../players/devices/tags';
import type { Context } from './context';
import { CardNeeded } from './request';

const PLAY_PAGE = new RegExp(`^/((${GAME_NAMES.join('|')})(/daily|/next|/new)?/?)?(\\?|$)`, 'i');

/** Whether a path, with its query, opens a puzzle to play. */
export function isPlayPath(path: string): boolean {
  return PLAY_PAGE.test(path);
}

/**
 * Throws if the request comes from a page of a pupil who has since been signed out. If the cause
 * was the 12-hour limit, it also throws for any play page on this device.
 */
export function checkCard(ctx: Context, { lapsedGuest }: Device): void {
  if (!lapsedGuest || ctx.isTagIgnored) return;
  const back = isPlayPath(ctx.url) ? ctx.url.replace(/&as=[\w-]*/, '') : undefined;
  const isOwnPage = ctx.tag === tagOf(lapsedGuest.id);
  if (!isOwnPage && !(back && lapsedGuest.isTimeUp)) return;
  // This tells the page's script to hold all of its presses.
  ctx.res.set('HX-Other-Player', 'unknown');
  throw new CardNeeded(409, back);
}
