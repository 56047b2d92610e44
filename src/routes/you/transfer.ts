/**
 * Exports a player as a file, and imports such a file.
 *
 * @module
 */
import type { Request, Response, Router } from 'express';
import { exportText } from '../../players/format/export';
import { MAX_IMPORTED, readExport } from '../../players/format/import';
import { batchesOf, merge, playerDataOf } from '../../players/merge';
import { readPlayer, updatePlayer } from '../http/player';
import { HttpError, required } from '../http/request';
import { loadVisitor } from '../http/visitor';
import type { Services } from '../services';
import { uploadedText } from './upload';

/** Merges the posted file into the player. The whole file is checked before the player is touched. */
export async function importFile(req: Request, res: Response, services: Services): Promise<void> {
  const { settings, entries } = required(await readExport(await uploadedText(req), services.now()));
  const keys = new Set((await (await readPlayer(req, res, services)).games.all()).keys());
  for (const { kind, key } of entries) if (kind === 'games') keys.add(key);
  if (keys.size > MAX_IMPORTED) {
    throw new HttpError(400, { kind: 'import.tooMany', most: MAX_IMPORTED });
  }
  // The empty batch saves the settings of a file that has no records.
  for (const batch of [[], ...batchesOf(entries)]) {
    await updatePlayer(req, res, services, (player) => merge(player, { settings, entries: batch }));
  }
}

/** Adds `/you/export`. */
export function exportRoutes(router: Router, services: Services): void {
  router.get('/you/export', async (req, res) => {
    const { player, viewer } = await loadVisitor(req, res, services);
    const text = await exportText(await playerDataOf(player));
    res.attachment(`pegs-and-tiles-${viewer.today}.json`).set('Cache-Control', 'no-store');
    res.end(text);
  });
}
