/**
 * Sends pages, fragments and redirects.
 * @module
 */
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Request, Response } from 'express';
import { layout } from '../../views/site/layout';
import type { Page, Viewer } from '../../views/viewer';
import { languageAskedFor } from './language';
import { wantsFragment } from './request';

/** The compression that a request accepts, if any. */
export function encodingFor(req: Request): 'br' | 'gzip' | undefined {
  if (!req.headers['accept-encoding']) return undefined;
  const accepted = req.acceptsEncodings();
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
export function sendText(req: Request, res: Response, type: string, text: string): void {
  const encoding = encodingFor(req);
  res.setHeader('Content-Type', `${type}; charset=utf-8`);
  res.setHeader('Cache-Control', 'no-store');
  res.setHeader('Vary', 'Accept-Encoding, Accept-Language, Cookie');
  if (encoding) res.setHeader('Content-Encoding', encoding);
  const body = encoding ? compress(Buffer.from(text), encoding) : text;
  res.setHeader('Content-Length', Buffer.byteLength(body));
  res.end(body);
}

/** Sends a page or a fragment. */
export function sendHtml(req: Request, res: Response, html: string): void {
  sendText(req, res, 'text/html', html);
}

/** Sends a whole page. */
export function sendPage(req: Request, res: Response, viewer: Viewer, page: Page): void {
  sendHtml(req, res, layout(viewer, page, languageAskedFor(req)));
}

/** Sends the browser to another page, whether a plain form or htmx asked. */
export function redirect(req: Request, res: Response, path: string): void {
  const url = req.baseUrl + path;
  res.setHeader('Cache-Control', 'no-store');
  if (wantsFragment(req) && req.method === 'POST') res.set('HX-Redirect', url).end();
  else res.redirect(303, url);
}
