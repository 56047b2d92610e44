/**
 * Sends pages, fragments and redirects.
 * @module
 */
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Request, Response } from 'express';
import { layout } from '../../views/layout';
import type { Page, Viewer } from '../../views/viewer';
import { languageAskedFor } from './language';
import { wantsFragment } from './request';

/** The compression that a request accepts, if any. */
export function encodingFor(req: Request): 'br' | 'gzip' | undefined {
  if (!req.headers['accept-encoding']) return undefined;
  const accepted = req.acceptsEncodings();
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding));
}

/** Compresses text; `effort` goes from 1 to 9. */
export function compress(text: Buffer, encoding: 'br' | 'gzip', effort: number = 4): Buffer {
  if (encoding === 'gzip') return gzipSync(text, { level: effort });
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: effort,
    [constants.BROTLI_PARAM_SIZE_HINT]: text.length,
  };
  return brotliCompressSync(text, { params });
}

/**
 * Sends HTML that is never cached, so that Back and reload show the saved board. A reply is a few
 * kilobytes, so one call to zlib costs far less than the stream of a compression middleware.
 */
export function sendHtml(req: Request, res: Response, html: string): void {
  const encoding = encodingFor(req);
  res.setHeader('Content-Type', 'text/html; charset=utf-8');
  res.setHeader('Cache-Control', 'no-store');
  res.setHeader('Vary', 'Accept-Encoding, Accept-Language, Cookie');
  if (encoding) res.setHeader('Content-Encoding', encoding);
  const body = encoding ? compress(Buffer.from(html), encoding) : Buffer.from(html);
  res.setHeader('Content-Length', body.length);
  res.end(body);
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
