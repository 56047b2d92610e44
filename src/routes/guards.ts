/**
 * What every request passes before it reaches a page.
 * @module
 */
import type { Duplex } from 'node:stream';
import express, { type Request, type RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { contentSecurityPolicy, referrerPolicy, xContentTypeOptions } from 'helmet';
import { Problem } from './request';

const LONGEST_ADDRESS = 4096;
const LARGEST_BODY = 16_384;
const TOO_LONG = 'That address is too long: the limit is 4 KB.';

/** The words for a body over the limit. */
export const TOO_LARGE = 'That is too much to send: the limit is 16 KB.';

/** Helmet's own policy allows inline styles. Its other headers would only add to every click. */
export const securityHeaders: RequestHandler[] = [
  contentSecurityPolicy({
    useDefaults: false,
    directives: {
      defaultSrc: "'self'",
      objectSrc: "'none'",
      baseUri: "'none'",
      formAction: "'self'",
      frameAncestors: "'none'",
    },
  }),
  xContentTypeOptions(),
  // With no referrer at all, browsers would send "Origin: null" on our own forms.
  referrerPolicy({ policy: 'same-origin' }),
];

/** Limits the requests a minute from one address. */
export function limitRate(limit: number): RequestHandler {
  return rateLimit({
    limit,
    windowMs: 60_000,
    legacyHeaders: false,
    standardHeaders: false,
    // Its advice on proxies would go to the console, outside the log.
    validate: false,
    handler(_req, res, next) {
      res.set('Retry-After', '60');
      next(new Problem(429, 'Too many requests have come from your address. Wait a minute.'));
    },
  });
}

/** Browsers send Sec-Fetch-Site only over HTTPS or to localhost, and otherwise Origin. */
function isFromElsewhere(req: Request): boolean {
  const { origin, 'sec-fetch-site': site } = req.headers;
  if (site) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === req.host);
}

/** Refuses long addresses, large bodies, and posts from other sites. */
export const checkRequest: RequestHandler = (req, _res, next) => {
  if (req.url.length > LONGEST_ADDRESS) throw new Problem(414, TOO_LONG);
  if (Number(req.headers['content-length']) > LARGEST_BODY) throw new Problem(413, TOO_LARGE);
  if (req.method === 'POST' && isFromElsewhere(req)) {
    throw new Problem(403, 'That form was sent from another site, so it was ignored.');
  }
  next();
};

/** Reads the body, to be parsed as a flat form whatever type it claims. */
export const readBody: RequestHandler = express.raw({ type: () => true, limit: LARGEST_BODY });

/** Answers requests that Node's parser gave up on. It would call a very long address a 431. */
export function refuseUnparsed(
  error: Error & { code?: string; rawPacket?: Buffer },
  socket: Duplex,
): void {
  if (!socket.writable) return void socket.destroy();
  const isLongAddress = !error.rawPacket?.subarray(0, LONGEST_ADDRESS).includes('\n');
  const [status, text] =
    error.code !== 'HPE_HEADER_OVERFLOW'
      ? ['400 Bad Request', 'That request could not be read.']
      : isLongAddress
        ? ['414 URI Too Long', TOO_LONG]
        : ['431 Request Header Fields Too Large', 'The request’s headers are too large.'];
  const head = `HTTP/1.1 ${status}\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close`;
  socket.end(`${head}\r\n\r\n${text}\n`, () => socket.destroy());
}
