/**
 * Sends pages, fragments and redirects.
 * @module
 */
import { promisify } from 'node:util';
import {
  brotliCompress,
  brotliCompressSync,
  type BrotliOptions,
  constants,
  gzip,
  gzipSync,
} from 'node:zlib';
import type { Message } from '../../engine/core/message';
import { layout } from '../../views/site/layout';
import type { Page } from '../../views/viewer';
import type { Context } from './context';
import { languageAskedFor } from './language';
import { HttpError, OtherPlayer, wantsFragment } from './request';
import { withPlayerTag } from './tagging';

/** The compression that a request accepts, if any. */
export function encodingFor(ctx: Context): 'br' | 'gzip' | undefined {
  if (!ctx.req.headers['accept-encoding']) return undefined;
  const accepted = ctx.req.acceptsEncodings();
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding));
}

/** Up to this many bytes are compressed in a millisecond or two, and so on the request thread. */
const MAX_QUICK_BYTES = 100_000;

function brotliOptions(text: Buffer, quality: number): BrotliOptions {
  return {
    params: {
      [constants.BROTLI_PARAM_QUALITY]: quality,
      [constants.BROTLI_PARAM_SIZE_HINT]: text.length,
    },
  };
}

/** Compresses a short text quickly. */
export function compress(text: Buffer, encoding: 'br' | 'gzip'): Buffer {
  return encoding === 'gzip'
    ? gzipSync(text, { level: 4 })
    : brotliCompressSync(text, brotliOptions(text, 4));
}

/** Compresses off the request thread: quickly, or as well as possible if the result `isKept`. */
export function compressAside(
  text: Buffer,
  encoding: 'br' | 'gzip',
  isKept: boolean = false,
): Promise<Buffer> {
  if (encoding === 'gzip') return promisify(gzip)(text, { level: isKept ? 9 : 4 });
  return promisify(brotliCompress)(
    text,
    brotliOptions(text, isKept ? constants.BROTLI_MAX_QUALITY : 4),
  );
}

/**
 * Sends text that is never cached, so that Back and reload show the saved board. Most replies are a few
 * kilobytes, so one call to zlib costs far less than the stream of a compression middleware.
 */
export function sendText(ctx: Context, type: string, text: string): void {
  const encoding = encodingFor(ctx);
  ctx.res.setHeader('Content-Type', `${type}; charset=utf-8`);
  ctx.res.setHeader('Cache-Control', 'no-store');
  ctx.res.setHeader('Vary', 'Accept-Encoding, Accept-Language, Cookie');
  if (encoding) ctx.res.setHeader('Content-Encoding', encoding);
  function end(body: Buffer | string): void {
    ctx.res.setHeader('Content-Length', Buffer.byteLength(body));
    ctx.res.end(body);
  }
  if (!encoding) return end(text);
  const bytes = Buffer.from(text);
  if (bytes.length <= MAX_QUICK_BYTES) return end(compress(bytes, encoding));
  compressAside(bytes, encoding)
    .then(end)
    .catch((error) => ctx.res.destroy(error));
}

/** Sends a page or a fragment. */
export function sendHtml(ctx: Context, html: string): void {
  sendText(ctx, 'text/html', withPlayerTag(html, ctx.viewer));
}

/** Sends a whole page. */
export function sendPage(ctx: Context, page: Page): void {
  sendHtml(ctx, layout(ctx.viewer, page, languageAskedFor(ctx)));
}

/** Sends the browser to another page, whether a plain form or htmx asked. */
export function redirect(ctx: Context, path: string): void {
  const url = ctx.req.baseUrl + path;
  ctx.res.setHeader('Cache-Control', 'no-store');
  if (wantsFragment(ctx) && ctx.req.method === 'POST') ctx.res.set('HX-Redirect', url).end();
  else ctx.res.redirect(303, url);
}

/** A handler for a form. `act` gives the path to go to. If it refuses, `show` sends the page again. */
export function formHandler(
  act: (ctx: Context) => Promise<string>,
  show: (ctx: Context, refusal: Message) => Promise<void>,
): (ctx: Context) => Promise<void> {
  return async (ctx) => {
    try {
      redirect(ctx, await act(ctx));
    } catch (error) {
      if (!(error instanceof HttpError) || error instanceof OtherPlayer) throw error;
      ctx.res.status(error.status);
      await show(ctx, error.reason);
    }
  };
}
