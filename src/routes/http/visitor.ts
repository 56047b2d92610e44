/**
 * Finds out whom a request is from: their language, their day and their preferences.
 * @module
 */
import type { Request, Response } from 'express';
import { DEFAULT_PREFERENCES } from '../../engine/play/preferences';
import { currentTag } from '../../players/devices/tags';
import { canSetWork } from '../../players/groups/group';
import type { Player } from '../../players/player';
import type { Viewer } from '../../views/viewer';
import type { Services } from '../services';
import { languageOf } from './language';
import { deviceOf, readPlayer } from './player';
import { HttpError } from './request';
import { dateIn, zoneOf } from './zone';

/** The viewer of a request. Without a player it has the default preferences. */
export function viewerOf(req: Request, services: Services, player?: Player): Viewer {
  const { views } = services;
  const zone = zoneOf(req, player);
  const device = deviceOf(req);
  return views.viewer({
    playerTag: device ? currentTag(device) : '',
    playerName: device?.others.length ? (device.player.preferences.name ?? '') : undefined,
    canSetWork: player?.profile.value.groups?.some(canSetWork),
    language: languageOf(req),
    preferences: player?.preferences.get() ?? DEFAULT_PREFERENCES,
    lastPlayed: player?.games.lastPlayed() ?? {},
    zone,
    release: services.assets.release,
    today: dateIn(zone, services.now()),
    origin: `${req.protocol}://${req.host}`,
  });
}

/** The player as saved now, and their viewer. */
export async function loadVisitor(
  req: Request,
  res: Response,
  services: Services,
): Promise<{ player: Player; viewer: Viewer }> {
  const player = await readPlayer(req, res, services);
  return { player, viewer: viewerOf(req, services, player) };
}

/** The same, for a page that opens even while games cannot be read. */
export async function tryLoadVisitor(
  req: Request,
  res: Response,
  services: Services,
): Promise<{ player?: Player; viewer: Viewer }> {
  const player = await readPlayer(req, res, services).catch((error) => {
    if (error instanceof HttpError) throw error;
    return undefined;
  });
  return { player, viewer: viewerOf(req, services, player) };
}
