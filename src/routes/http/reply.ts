/**
 * Sends pages, fragments and redirects.
 * @module
 */
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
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

/** Compresses text quickly, or as well as possible if the result `isKept`. */
export function compress(text: Buffer, encoding: 'br' | 'gzip', isKept: boolean = false): Buffer {
  if (encoding === 'gzip') return gzipSync(text, { level: isKept ? 9 : 4 });
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: isKept ? constants.BROTLI_MAX_QUALITY : 4,
    [constants.BROTLI_PARAM_SIZE_HINT]: text.length,
  };
  return brotliCompressSync(text, { params });
}

/**
 * Sends text that is never cached, so that Back and reload show the saved board. A reply is a few
 * kilobytes, so one call to zlib costs far less than the stream of a compression middleware.
 */
export function sendText(ctx: Context, type: string, text: string): void {
  const encoding = encodingFor(ctx);
  ctx.res.setHeader('Content-Type', `${type}; charset=utf-8`);
  ctx.res.setHeader('Cache-Control', 'no-store');
  ctx.res.setHeader('Vary', 'Accept-Encoding, Accept-Language, Cookie');
  if (encoding) ctx.res.setHeader('Content-Encoding', encoding);
  const body = encoding ? compress(Buffer.from(text), encoding) : text;
  ctx.res.setHeader('Content-Length', Buffer.byteLength(body));
  ctx.res.end(body);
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
