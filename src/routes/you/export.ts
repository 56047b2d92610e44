/**
 * Sends all that a player has as a file, or as several if one would be too large to import.
 *
 * @module
 */
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Request, Response, Router } from 'express';
import { countParts, exportText, FORMAT, type Part } from '../../players/format/export';
import { KeyedMutex } from '../../players/mutex';
import { partsPage } from '../../views/you/parts';
import { sendPage } from '../http/reply';
import { clientOf, countOf, HttpError } from '../http/request';
import { loadVisitor } from '../http/visitor';
import type { Services } from '../services';

const MAX_PARTS = 1000;

/** The part that the address asks for, if it asks for one. */
function partOf(req: Request): Part | undefined {
  const count = countOf(req, 'of', MAX_PARTS) ?? 1;
  const number = countOf(req, 'part', count);
  if (number === 0) throw new HttpError(404, { kind: 'problem.notFound' });
  return number === undefined ? undefined : { number, count };
}

/** A large file is compressed off the main thread, unlike a page. */
async function sendFile(req: Request, res: Response, name: string, file: Buffer): Promise<void> {
  const isCompressed = req.headers['accept-encoding'] && req.acceptsEncodings('gzip');
  const body = isCompressed ? await promisify(gzip)(file) : file;
  res.attachment(name).set('Cache-Control', 'no-store').vary('Accept-Encoding');
  if (isCompressed) res.set('Content-Encoding', 'gzip');
  res.end(body);
}

/** Adds `/you/export`. */
export function exportRoutes(router: Router, services: Services): void {
  // An export is made in memory, so each address gets one at a time.
  const mutex = new KeyedMutex();

  router.get('/you/export', (req, res) =>
    mutex.run([clientOf(req)], async () => {
      if (res.closed) return;
      const part = partOf(req);
      const { player, viewer } = await loadVisitor(req, res, services);
      const file = Buffer.from(await exportText(player, part));
      const count = countParts(file.length, services.limits);
      if (count > 1)
        return sendPage(
          req,
          res,
          viewer,
          partsPage(viewer, Math.min(MAX_PARTS, count * (part?.count ?? 1))),
        );
      const suffix = part ? `-${part.number}-of-${part.count}` : '';
      await sendFile(req, res, `${FORMAT}-${viewer.today}${suffix}.json`, file);
    }),
  );
}
