/**
 * Builds the viewer of a request: its language, its day and its player's preferences.
 * @module
 */
import { dateIn } from '../../engine/core/zones';
import { DEFAULT_PREFERENCES } from '../../engine/play/preferences';
import type { Device } from '../../players/devices/device';
import { tagsOf } from '../../players/devices/tags';
import { canSetWork } from '../../players/groups/group';
import type { Viewer } from '../../views/viewer';
import type { Context } from './context';
import { languageOf } from './language';
import { chosenZoneOf, zoneOf } from './zone';

/** The viewer of a request. Without a device it has the default preferences. */
export function viewerOf(ctx: Context, device?: Device): Viewer {
  const { req, services } = ctx;
  const player = device?.player;
  const zone = zoneOf(ctx, player);
  const now = services.now();
  const playerTags = device ? tagsOf(device) : [];
  const choices = Object.values(player?.profile.value.settings ?? {});
  return services.views.viewer({
    playerTag: playerTags[0] ?? '',
    playerTags,
    settingsTime: Math.max(0, ...choices.map((choice) => choice?.time ?? 0)),
    playerName: device?.others.length ? (device.player.preferences.name ?? '') : undefined,
    canSetWork: player?.profile.value.groups?.some(canSetWork),
    language: languageOf(ctx),
    preferences: player?.preferences.get() ?? DEFAULT_PREFERENCES,
    lastPlayed: player?.games.lastPlayed() ?? {},
    zone,
    isZoneChosen: chosenZoneOf(ctx, player) !== '',
    now,
    release: services.assets.release,
    today: dateIn(zone, now),
    origin: `${req.protocol}://${req.host}`,
  });
}
