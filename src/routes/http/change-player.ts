/**
 * Changes who is playing on a device, along with the settings that are kept in cookies.
 *
 * @module
 */
import type { Device } from '../../players/devices/device';
import type { Context } from './context';
import { keepLanguage } from './language';
import { cookieOf } from './request';
import { chosenZoneOf, forgetZone } from './zone';

/**
 * Runs `change`, such as `changeTo`, `openGuest` or `closeGuest`, in a transaction. The player who
 * goes keeps their language and zone, and the one who comes gets theirs.
 */
export async function changePlayer(
  ctx: Context,
  change: (device: Device) => Promise<void>,
): Promise<void> {
  const next = await ctx.updateDevice(async (device) => {
    const { player } = device;
    if (!device.isSignedOut) {
      player.profile.update({ language: cookieOf(ctx, 'lang')?.slice(0, 16) ?? '' });
      player.preferences.setZone(chosenZoneOf(ctx, player));
    }
    await change(device);
    return device.player === player ? undefined : device.player;
  }, 'playing');
  if (!next) return;
  forgetZone(ctx);
  // A player who is new here has no language, and goes on in the one that is on the screen.
  keepLanguage(ctx, next.profile.value.language);
}
