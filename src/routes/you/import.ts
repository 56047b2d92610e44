/**
 * Imports an uploaded file: checks all of it, makes sure that it fits, and then saves it in batches.
 *
 * @module
 */
import { isNameTaken } from '../../players/devices/namesakes';
import { playersOf } from '../../players/devices/switching';
import type { CheckedFile } from '../../players/import/check';
import { merge } from '../../players/merge';
import type { Player } from '../../players/player';
import { MEGABYTE } from '../../players/quota';
import type { Context } from '../http/context';
import { readDevice } from '../http/player';
import { clientOf, HttpError, required } from '../http/request';
import { withUpload } from './upload';

const stopped = (): HttpError => new HttpError(409, { kind: 'import.stopped' });

/** The bytes that a merge has added. The profile changes with what was last played, so it is left out. */
async function growthOf({ records }: Player): Promise<number> {
  return Math.max(0, await records.growth('profile'));
}

/** The most that a file will add. Throws if the player has no room for it. */
async function roomNeeded(ctx: Context, file: CheckedFile): Promise<number> {
  const most = file.isPart ? ctx.services.limits.playerFromParts : ctx.services.limits.player;
  const { records } = (await readDevice(ctx)).player;
  const room = Math.max(0, most * MEGABYTE - (await records.size()));
  if (file.size <= Math.min(room, ctx.services.addressQuota.room(ctx))) return file.size;
  // The player may have most of it already, so each batch is merged into a copy that is not saved.
  let growth = 0;
  await ctx.services.importer.eachBatch(file, async (batch) => {
    const { player } = await readDevice(ctx);
    await merge(player, batch);
    growth += await growthOf(player);
  });
  if (growth > room) throw new HttpError(413, { kind: 'quota.player', most });
  return growth;
}

async function save(ctx: Context, file: CheckedFile): Promise<void> {
  // Room for the whole file is reserved first, so that the quota cannot stop it halfway.
  const giveBack = ctx.services.addressQuota.spend(ctx, await roomNeeded(ctx, file));
  let playerId: string | undefined;
  try {
    await ctx.services.importer.eachBatch(file, async (batch) => {
      playerId = await ctx.updatePlayer(async (player) => {
        if (playerId && player.id !== playerId) throw stopped();
        await merge(player, batch);
        // The batch is counted as it is saved, in place of its part of the reservation.
        giveBack(await growthOf(player));
        return player.id;
      });
    });
  } catch (error) {
    if (!playerId || !(error instanceof HttpError)) throw error;
    // Some batches are saved already, so the usual message that nothing changed would be false.
    ctx.ignoreTag();
    throw stopped();
  } finally {
    giveBack(Infinity);
  }
}

/** The file, without its player's name if one of the device's players has that name. */
async function withoutTakenName(ctx: Context, file: CheckedFile): Promise<CheckedFile> {
  const { name, ...settings } = file.settings;
  const isTaken = name && isNameTaken(name.value, await playersOf(await readDevice(ctx)));
  return isTaken ? { ...file, settings } : file;
}

/** Merges the posted file into the request's player. */
export function importFile(ctx: Context): Promise<void> {
  const { importer } = ctx.services;
  return withUpload(ctx, ctx.services.limits.file, async (path) => {
    const file = required(await importer.check({ path, now: ctx.services.now() }, clientOf(ctx)));
    const { id } = await ctx.player();
    await importer.afterEarlierImports(id, async () =>
      save(ctx, await withoutTakenName(ctx, file)),
    );
  });
}
