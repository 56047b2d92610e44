/**
 * Repairs addresses that were copied out of a sentence.
 * @module
 */
import type { RequestHandler } from 'express';

const STRAY = /(?:[.,;!)\]]|%29){1,4}$/;
const STRAY_AFTER_COMMAS = /(?!,)(?:[.,;!)\]]|%29){1,4}$/;
/** The last parameter is a seed, or the sign that a pasted drawing used for a hole, such as `.`. */
const ENDS_IN_FREE_TEXT = /[?&](?:seed|as-hole)=[^&]*$/i;

/**
 * Drops the punctuation that a link picks up in a sentence. Free text keeps it, as part of the value.
 * A grid keeps its last commas, which stand for empty squares.
 */
export const trimAddress: RequestHandler = (req, _res, next) => {
  const isGrid = /[?&]grid=[^&]*$/i.test(req.url);
  const stray = (isGrid ? STRAY_AFTER_COMMAS : STRAY).exec(req.url);
  if (stray && !ENDS_IN_FREE_TEXT.test(req.url)) req.url = req.url.slice(0, stray.index);
  next();
};
