/**
 * Imports an uploaded file: checks all of it, makes sure that it fits, and then saves it in batches.
 *
 * @module
 */
import type { Request, Response } from 'express';
import type { CheckedFile } from '../../players/import/check';
import { merge } from '../../players/merge';
import { MEGABYTE } from '../../players/quota';
import { readPlayer, updatePlayer } from '../http/player';
import { clientOf, HttpError, required } from '../http/request';
import type { Services } from '../services';
import { withUpload } from './upload';

const stopped = (): HttpError => new HttpError(409, { kind: 'import.stopped' });

/** The room that a file would add to the request's player, found by merging it without saving. */
async function growthOf(
  req: Request,
  res: Response,
  services: Services,
  file: CheckedFile,
): Promise<number> {
  let growth = 0;
  await services.importer.eachBatch(file, async (batch) => {
    const player = await readPlayer(req, res, services);
    await merge(player, batch);
    growth += await player.records.growth();
  });
  return growth;
}

/** The most that a file will add. Throws if the player has no room for it. */
async function roomNeeded(
  req: Request,
  res: Response,
  services: Services,
  file: CheckedFile,
): Promise<number> {
  const most = file.isPart ? services.limits.playerFromParts : services.limits.player;
  const { records } = await readPlayer(req, res, services);
  const room = Math.max(0, most * MEGABYTE - (await records.size()));
  if (file.size <= Math.min(room, services.addressQuota.room(req))) return file.size;
  // The player may have most of it already.
  const growth = await growthOf(req, res, services, file);
  if (growth > room) throw new HttpError(413, { kind: 'quota.player', most });
  return growth;
}

async function save(
  req: Request,
  res: Response,
  services: Services,
  file: CheckedFile,
): Promise<void> {
  let unused = await roomNeeded(req, res, services, file);
  const giveBack = services.addressQuota.spend(req, unused);
  let playerId: string | undefined;
  try {
    await services.importer.eachBatch(file, async (batch) => {
      const saved = await updatePlayer(req, res, services, async (player) => {
        if (playerId && player.id !== playerId) throw stopped();
        await merge(player, batch);
        return { id: player.id, growth: await player.records.growth() };
      });
      playerId = saved.id;
      unused -= saved.growth;
    });
  } catch (error) {
    // A page whose player has gone is told that nothing changed, which is no longer true here.
    throw playerId && error instanceof HttpError ? stopped() : error;
  } finally {
    giveBack(unused);
  }
}

/** Merges the posted file into the request's player. */
export function importFile(req: Request, res: Response, services: Services): Promise<void> {
  const { importer } = services;
  return withUpload(req, services.limits.file, async (path) => {
    const file = required(await importer.check({ path, now: services.now() }, clientOf(req)));
    const { id } = await readPlayer(req, res, services);
    await importer.inTurn(id, () => save(req, res, services, file));
  });
}
