/**
 * Gives each browser a session, through express-session.
 * @module
 */
import { createHmac, randomUUID } from 'node:crypto';
import type { Request, RequestHandler } from 'express';
import session, { type Store } from 'express-session';
import { contextOf } from '../http/context';
import { cookieOptions, FIRST_MOVE, firstMoveOf } from '../http/request';

/** Version 1.0 gave every server's cookie this name. */
const OLD_COOKIE = /(?:^|;)\s*pegs\.sid=([^;]*)/;

/** Where sessions are kept, and how their cookie is signed and named. */
export interface SessionOptions {
  store: Store;
  secret: string;
  name: string;
}

/** The middleware that sets `req.session`, or `res.locals.sessionError` if the store fails. */
export function sessions(options: SessionOptions): RequestHandler {
  const { name } = options;
  // The secret is part of the id, so nobody can choose a value that leads to a known session.
  const genid = (req: Request): string =>
    createHmac('sha256', options.secret)
      .update(`${FIRST_MOVE} ${firstMoveOf(contextOf(req)) ?? randomUUID()}`)
      .digest('base64url')
      .slice(0, 32);
  const common = { ...options, genid, resave: false, saveUninitialized: false };
  // A post renews the cookie, so that it lasts from the last move. Reading a page does not.
  const forPosts = session({ ...common, rolling: true });
  const forPages = session(common);

  return (req, res, next) => {
    const { headers } = req;
    const old = !headers.cookie?.includes(`${name}=`) && OLD_COOKIE.exec(headers.cookie ?? '');
    if (old) headers.cookie += `; ${name}=${old[1]}`;
    (req.method === 'POST' ? forPosts : forPages)(req, res, (error) => {
      // Some pages open without a player, so the error is thrown only when one is asked for.
      if (error) res.locals.sessionError = error;
      else Object.assign(req.session.cookie, cookieOptions(contextOf(req)));
      next();
    });
  };
}

/** For a route that reads no cookie, not even for the language or the time zone. */
export const ignoreCookies: RequestHandler = (req, _res, next) => {
  delete req.headers.cookie;
  next();
};
