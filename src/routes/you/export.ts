/**
 * Sends all that a player has as a file, or as several if one would be too large to import.
 *
 * @module
 */
import { countParts, exportChunks, FORMAT, type Part } from '../../players/format/export';
import { ClientQueue } from '../../threads/client-queue';
import { partsPage } from '../../views/you/subpages';
import type { Context } from '../http/context';
import { compressAside, sendPage } from '../http/reply';
import { countOf, HttpError } from '../http/request';
import { presentName } from './present-name';

const MAX_PARTS = 1000;
const queue = new ClientQueue();

/** The part that the address asks for, if it asks for one. */
function partOf(ctx: Context): Part | undefined {
  const count = countOf(ctx, 'of', MAX_PARTS) ?? 1;
  const number = countOf(ctx, 'part', count);
  if (number === 0) throw new HttpError(404, { kind: 'problem.notFound' });
  return number === undefined ? undefined : { number, count };
}

async function sendFile(ctx: Context, name: string, file: Buffer): Promise<void> {
  const isCompressed = ctx.req.headers['accept-encoding'] && ctx.req.acceptsEncodings('gzip');
  const body = isCompressed ? await compressAside(file, 'gzip') : file;
  ctx.res.attachment(name).set('Cache-Control', 'no-store').vary('Accept-Encoding');
  if (isCompressed) ctx.res.set('Content-Encoding', 'gzip');
  ctx.res.end(body);
}

async function exportNow(ctx: Context): Promise<void> {
  const part = partOf(ctx);
  const { player, viewer } = await ctx.visitor();
  const chunks = await exportChunks(player, part);
  const bytes = chunks.reduce((sum, { length }) => sum + length, 0);
  const count = countParts(bytes, ctx.services.limits);
  const total = Math.min(MAX_PARTS, count * (part?.count ?? 1));
  if (count > 1) return sendPage(ctx, partsPage(viewer, total));
  const suffix = part ? `-${part.number}-of-${part.count}` : '';
  const words = (await presentName(ctx)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  await sendFile(
    ctx,
    `${[FORMAT, ...words, viewer.today].join('-')}${suffix}.json`,
    Buffer.concat(chunks),
  );
}

/** Answers `/you/export`. An export is made in memory, so each IP address gets one at a time. */
export function sendExport(ctx: Context): Promise<void> {
  return queue.run(ctx.caller, async () => (ctx.res.closed ? undefined : exportNow(ctx)));
}
