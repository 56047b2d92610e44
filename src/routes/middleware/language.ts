/**
 * Remembers the language that an address asks for.
 * @module
 */
import type { RequestHandler } from 'express';
import { LIFETIME_MS } from '../../players/lifetime';
import { languageAskedFor } from '../http/language';
import { cookieOptions } from '../http/request';

/** Sets the cookie `lang`. It runs before the routes, so that a redirect sets it too. */
export const keepLanguage: RequestHandler = (req, res, next) => {
  const asked = languageAskedFor(req);
  if (asked) res.cookie('lang', asked, { ...cookieOptions(req), maxAge: LIFETIME_MS });
  next();
};
