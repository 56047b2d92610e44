/**
 * Remembers the language that an address asks for.
 * @module
 */
import type { RequestHandler } from 'express';
import { LIFETIME_MS } from '../../players/lifetime';
import { contextOf } from '../http/context';
import { languageAskedFor } from '../http/language';
import { cookieOptions } from '../http/request';

/** Sets the cookie `lang`. It runs before the routes, so that a redirect sets it too. */
export const keepLanguage: RequestHandler = (req, _res, next) => {
  const ctx = contextOf(req);
  const asked = languageAskedFor(ctx);
  if (asked) ctx.res.cookie('lang', asked, { ...cookieOptions(ctx), maxAge: LIFETIME_MS });
  next();
};
