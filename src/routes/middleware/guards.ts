/**
 * What every request passes before it reaches a page.
 * @module
 */
import type { Duplex } from 'node:stream';
import express, { type Request, type RequestHandler } from 'express';
import { contentSecurityPolicy, referrerPolicy, xContentTypeOptions } from 'helmet';
import type { Message } from '../../engine/core/message';
import { contextOf } from '../http/context';
import { clientOf, HttpError } from '../http/request';
import { WindowCounter } from '../http/window-counter';

/** The longest address that is read. */
export const MAX_ADDRESS_LENGTH = 4096;
const MAX_BODY_BYTES = 16_384;
const MAX_LIST_KB = 256;

/** The message for a body that is over the limit. */
export const TOO_LARGE: Message = { kind: 'guard.tooLarge' };

/** Helmet's default policy would allow inline styles. */
function securityPolicy(frameAncestors: string | null): RequestHandler {
  return contentSecurityPolicy({
    useDefaults: false,
    directives: {
      defaultSrc: "'self'",
      objectSrc: "'none'",
      baseUri: "'none'",
      formAction: "'self'",
      frameAncestors,
    },
  });
}

/** Lets any page put this one in a frame. `frame-ancestors *` would not allow a page opened from a file. */
export const allowFraming: RequestHandler = securityPolicy(null);

// With no referrer at all, browsers would send "Origin: null" on our own forms.
const fullReferrer = referrerPolicy({ policy: 'same-origin' });
const originOnly = referrerPolicy({ policy: 'strict-origin' });

/** Keeps the key of a card, a link or an invitation out of `Referer`, which proxies log. */
const limitReferrer: RequestHandler = (req, res, next) =>
  (/[?&](key|code)=/.test(req.url) ? originOnly : fullReferrer)(req, res, next);

/** The headers of every reply. Helmet's other headers protect nothing that this app has. */
export const securityHeaders: RequestHandler[] = [
  securityPolicy("'none'"),
  xContentTypeOptions(),
  limitReferrer,
];

/** Limits the requests a minute from one address. */
export function limitRate(limit: number): RequestHandler {
  const requests = new WindowCounter(60_000, Date.now);
  return (req, res, next) => {
    // Static files are counted apart: a class of new browsers asks for many of them at once.
    const key = `${req.path.startsWith('/static/')} ${clientOf(contextOf(req))}`;
    if (requests.add(key).count <= limit) return next();
    res.set('Retry-After', '60');
    throw new HttpError(429, { kind: 'guard.tooMany' });
  };
}

/** Browsers send Sec-Fetch-Site only over HTTPS or to localhost. Elsewhere, Origin has to do. */
function isFromElsewhere(req: Request): boolean {
  const { origin, 'sec-fetch-site': site } = req.headers;
  if (site) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === req.host);
}

/** Whether the request posts a file to import. Its route reads it, with a size limit of its own. */
function isUpload(req: Request): boolean {
  return (
    req.method === 'POST' &&
    /^multipart\/form-data/i.test(req.headers['content-type'] ?? '') &&
    /^\/you\/?$/i.test(req.path)
  );
}

/** Whether the request is for a group's page or its preview of work, which take long pasted lists. */
function isList(req: Request): boolean {
  return /^\/groups\/[\w-]+(\/preview)?$/i.test(req.path);
}

/** Refuses long addresses, large bodies, and posts from other sites. */
export const checkRequest: RequestHandler = (req, _res, next) => {
  if (req.originalUrl.length > MAX_ADDRESS_LENGTH)
    throw new HttpError(414, { kind: 'guard.tooLong' });
  const length = Number(req.headers['content-length']);
  if (length > MAX_LIST_KB * 1024 && isList(req))
    throw new HttpError(413, { kind: 'groups.tooLarge', most: MAX_LIST_KB });
  if (length > MAX_BODY_BYTES && !isUpload(req) && !isList(req))
    throw new HttpError(413, TOO_LARGE);
  if (req.method === 'POST' && isFromElsewhere(req)) {
    throw new HttpError(403, { kind: 'guard.otherSite' });
  }
  next();
};

const readForm = express.raw({ type: (req) => !isUpload(req as Request), limit: MAX_BODY_BYTES });
const readList = express.raw({ type: () => true, limit: MAX_LIST_KB * 1024 });

/** Reads the body, to be parsed as a flat form whatever type it claims. */
export const readBody: RequestHandler = (req, res, next) =>
  (isList(req) ? readList : readForm)(req, res, next);

type ParserError = Error & { code?: string; rawPacket?: Buffer };

/** The request's language is not known, so these are in English. */
function refusalOf({ code, rawPacket }: ParserError): [status: string, text: string] {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    return ['408 Request Timeout', 'The request did not arrive in time.'];
  }
  if (code !== 'HPE_HEADER_OVERFLOW') return ['400 Bad Request', 'That request could not be read.'];
  return rawPacket?.subarray(0, MAX_ADDRESS_LENGTH).includes('\n')
    ? ['431 Request Header Fields Too Large', 'The request’s headers are too large.']
    : ['414 URI Too Long', 'That address is too long: the limit is 4 KB.'];
}

/** Answers requests that Node's parser gave up on. Node itself would answer a very long address with 431. */
export function refuseUnparsed(error: ParserError, socket: Duplex): void {
  if (!socket.writable) return void socket.destroy();
  const [status, text] = refusalOf(error);
  const head = `HTTP/1.1 ${status}\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close`;
  socket.end(`${head}\r\n\r\n${text}\n`, () => socket.destroy());
}
