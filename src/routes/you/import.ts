/**
 * Imports an uploaded file: checks all of it, makes sure that it fits, and then saves it in batches.
 *
 * @module
 */
import type { CheckedFile } from '../../players/import/check';
import { merge } from '../../players/merge';
import { MEGABYTE } from '../../players/quota';
import type { Context } from '../http/context';
import { readDevice } from '../http/player';
import { clientOf, HttpError, required } from '../http/request';
import { withUpload } from './upload';

const stopped = (): HttpError => new HttpError(409, { kind: 'import.stopped' });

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
    growth += await player.records.growth();
  });
  if (growth > room) throw new HttpError(413, { kind: 'quota.player', most });
  return growth;
}

async function save(ctx: Context, file: CheckedFile): Promise<void> {
  let unused = await roomNeeded(ctx, file);
  const giveBack = ctx.services.addressQuota.spend(ctx, unused);
  let playerId: string | undefined;
  try {
    await ctx.services.importer.eachBatch(file, async (batch) => {
      const saved = await ctx.updatePlayer(async (player) => {
        if (playerId && player.id !== playerId) throw stopped();
        await merge(player, batch);
        return { id: player.id, growth: await player.records.growth() };
      });
      playerId = saved.id;
      unused -= saved.growth;
    });
  } catch (error) {
    if (!playerId || !(error instanceof HttpError)) throw error;
    // Some batches are saved already, so the usual message that nothing changed would be false.
    ctx.ignoreTag();
    throw stopped();
  } finally {
    giveBack(unused);
  }
}

/** Merges the posted file into the request's player. */
export function importFile(ctx: Context): Promise<void> {
  const { importer } = ctx.services;
  return withUpload(ctx, ctx.services.limits.file, async (path) => {
    const file = required(await importer.check({ path, now: ctx.services.now() }, clientOf(ctx)));
    const { id } = await ctx.player();
    await importer.afterEarlierImports(id, () => save(ctx, file));
  });
}
