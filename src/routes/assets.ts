/**
 * Serves the static files.
 * @module
 */
import { extname } from 'node:path';
import type { RequestHandler } from 'express';
import type { Views } from '../views/views';
import { compress, encodingFor } from './reply';

/** Their names change with their content, so they can be cached for good. */
export function serveAssets({ assets }: Views): RequestHandler {
  const compressed = new Map<string, Buffer>();
  return (req, res, next) => {
    const text = assets.get(req.path);
    if (text === undefined) return next();
    res.type(extname(req.path)).vary('Accept-Encoding');
    res.set('Cache-Control', 'public, max-age=31536000, immutable');
    const encoding = encodingFor(req);
    if (!encoding) return void res.send(text);
    const key = encoding + req.path;
    if (!compressed.has(key)) compressed.set(key, compress(text, encoding, 9));
    res.set('Content-Encoding', encoding).send(compressed.get(key));
  };
}
