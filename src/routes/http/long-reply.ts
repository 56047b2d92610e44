/**
 * Sends replies that can run to megabytes, such as the table of the largest class. They are made in
 * pieces, with a pause after each so that other requests can run. Compression runs on another
 * thread.
 * @module
 */
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { yielding } from '../../players/yielding';
import { layout } from '../../views/site/layout';
import { filled, type LongPage } from '../../views/slots';
import type { Context } from './context';
import { languageAskedFor } from './language';
import { sendHtml } from './reply';
import { withPlayerTag } from './tagging';

/** HTML of fewer characters than this is sent at once, which costs less than a stream. */
const LONG = 300_000;

/** Sends text as it is made. */
export async function streamText(
  ctx: Context,
  type: string,
  pieces: AsyncIterable<string>,
): Promise<void> {
  const { req, res } = ctx;
  const isZipped = !!req.headers['accept-encoding'] && !!req.acceptsEncodings('gzip');
  res.set({ 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' });
  if (isZipped) res.set('Content-Encoding', 'gzip');
  try {
    await (isZipped ? pipeline(pieces, createGzip({ level: 4 }), res) : pipeline(pieces, res));
  } catch (error) {
    // The client has gone, as when a download is cancelled.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  }
}

/**
 * Sends HTML that comes in pieces. Keep each `<form>` within one piece, because `withPlayerTag`
 * edits each piece separately.
 */
export async function sendPieces(ctx: Context, pieces: Iterable<string>): Promise<void> {
  const made: string[] = [];
  for await (const piece of yielding(pieces)) made.push(piece);
  if (made.reduce((sum, { length }) => sum + length, 0) < LONG) return sendHtml(ctx, made.join(''));
  async function* tagged(): AsyncGenerator<string> {
    for await (const piece of yielding(made)) yield withPlayerTag(piece, ctx.viewer);
  }
  await streamText(ctx, 'text/html', tagged());
}

/** Sends a whole page that has long parts. */
export function sendLongPage(ctx: Context, page: LongPage): Promise<void> {
  return sendPieces(ctx, filled(layout(ctx.viewer, page, languageAskedFor(ctx)), page.parts));
}
