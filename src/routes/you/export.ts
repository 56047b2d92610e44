/**
 * Sends all that a player has as a file, or as several if one would be too large to import.
 *
 * @module
 */
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { countParts, exportText, FORMAT, type Part } from '../../players/format/export';
import { KeyedMutex } from '../../players/mutex';
import { partsPage } from '../../views/you/parts';
import type { Context, Routes } from '../http/context';
import { sendPage } from '../http/reply';
import { clientOf, countOf, HttpError } from '../http/request';
import type { Services } from '../services';

const MAX_PARTS = 1000;

/** The part that the address asks for, if it asks for one. */
function partOf(ctx: Context): Part | undefined {
  const count = countOf(ctx, 'of', MAX_PARTS) ?? 1;
  const number = countOf(ctx, 'part', count);
  if (number === 0) throw new HttpError(404, { kind: 'problem.notFound' });
  return number === undefined ? undefined : { number, count };
}

/** A large file is compressed off the main thread, unlike a page. */
async function sendFile(ctx: Context, name: string, file: Buffer): Promise<void> {
  const isCompressed = ctx.req.headers['accept-encoding'] && ctx.req.acceptsEncodings('gzip');
  const body = isCompressed ? await promisify(gzip)(file) : file;
  ctx.res.attachment(name).set('Cache-Control', 'no-store').vary('Accept-Encoding');
  if (isCompressed) ctx.res.set('Content-Encoding', 'gzip');
  ctx.res.end(body);
}

/** Adds `/you/export`. */
export function exportRoutes(router: Routes, services: Services): void {
  // An export is made in memory, so each address gets one at a time.
  const mutex = new KeyedMutex();

  router.get('/you/export', (ctx) =>
    mutex.run([clientOf(ctx)], async () => {
      if (ctx.res.closed) return;
      const part = partOf(ctx);
      const { player, viewer } = await ctx.visitor();
      const file = Buffer.from(await exportText(player, part));
      const count = countParts(file.length, services.limits);
      if (count > 1)
        return sendPage(ctx, partsPage(viewer, Math.min(MAX_PARTS, count * (part?.count ?? 1))));
      const suffix = part ? `-${part.number}-of-${part.count}` : '';
      await sendFile(ctx, `${FORMAT}-${viewer.today}${suffix}.json`, file);
    }),
  );
}
