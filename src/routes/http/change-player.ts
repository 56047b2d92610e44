/**
 * Changes who is playing on a device, along with the settings that are kept in cookies.
 *
 * @module
 */
import type { Device } from '../../players/devices/device';
import { LIFETIME_MS } from '../../players/lifetime';
import { Player } from '../../players/player';
import type { Context } from './context';
import { cookieOf, cookieOptions } from './request';
import { chosenZoneOf, forgetZone } from './zone';

/**
 * Runs `change`, such as `changeTo`, `openGuest` or `closeGuest`, in a transaction. The player who
 * goes keeps their language and zone, and the one who comes gets theirs. Any player's page may ask.
 */
export async function changePlayer(
  ctx: Context,
  change: (device: Device) => Promise<void>,
): Promise<void> {
  async function keepCookiesAndChange(device: Device): Promise<Player | undefined> {
    const { player } = device;
    if (!device.isSignedOut) {
      player.profile.update({ language: cookieOf(ctx, 'lang')?.slice(0, 16) ?? '' });
      player.preferences.setZone(chosenZoneOf(ctx, player));
    }
    await change(device);
    return device.player === player ? undefined : device.player;
  }

  const next = await ctx.updateDevice(keepCookiesAndChange, true);
  if (!next) return;
  forgetZone(ctx);
  // A player who is new here goes on in the language that is on the screen.
  const { language } = next.profile.value;
  if (language) ctx.res.cookie('lang', language, { ...cookieOptions(ctx), maxAge: LIFETIME_MS });
  else if (language === '') ctx.res.clearCookie('lang', cookieOptions(ctx));
}
