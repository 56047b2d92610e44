/**
 * Repairs addresses that were copied out of a sentence.
 * @module
 */
import type { RequestHandler } from 'express';

/** Drops the punctuation that a link picks up in a sentence. A seed keeps it, as part of the seed. */
export const trimAddress: RequestHandler = (req, _res, next) => {
  const stray = /(?:[.,;!)\]]|%29){1,4}$/.exec(req.url);
  if (stray && !/[?&]seed=[^&]*$/i.test(req.url)) req.url = req.url.slice(0, stray.index);
  next();
};
