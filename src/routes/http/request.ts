/**
 * Reads addresses and forms. What cannot be read is thrown as a {@link HttpError}.
 * @module
 */

import { parse as parseCookies } from 'cookie';
import type { Request, Response } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import type { Params } from '../../engine/core/backend';
import { either, type Message, quote } from '../../engine/core/message';
import type { Result } from '../../engine/core/result';
import { normalise, parseWholeNumber } from '../../engine/core/text';
import { isName, MAX_NAME_LENGTH, tidyName } from '../../players/names';

/** A request and its reply: the part of a `Context` that the functions here need. */
export interface Exchange {
  readonly req: Request;
  readonly res: Response;
  /** The request's path and query. */
  readonly url: string;
  /** The fields of the posted form. Read them with {@link formOf}. */
  readonly form: URLSearchParams;
}

/** A request that cannot be served, and the reason to give the player. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly reason: Message,
  ) {
    super(reason.kind);
  }
}

/** The request came from a page that was made for another player than the present one. */
export class OtherPlayer extends HttpError {}

/** A pupil's card is no longer signed in, so they are asked for it. `back` is the puzzle that they were at. */
export class CardNeeded extends OtherPlayer {
  constructor(
    status: number,
    readonly back?: string,
  ) {
    super(status, { kind: 'groups.cardAgainAbout' });
  }
}

/** The error for a form that none of our pages would send. */
export const badForm = (): HttpError => new HttpError(400, { kind: 'you.badForm' });

/** The value of a result; its refusal becomes a 400. */
export function required<T>(result: Result<T>): T {
  if (!result.ok) throw new HttpError(400, result.reason);
  return result.value;
}

/** The fields called `names`. Others are ignored, and one with two different values is refused. */
function readFields(given: URLSearchParams, names: readonly string[]): Params {
  const fields: Record<string, string> = {};
  for (const [written, value] of given) {
    const name = written.trim().toLowerCase();
    if (!names.includes(name)) continue;
    if ((fields[name] ?? value) !== value) {
      throw new HttpError(400, { kind: 'request.givenTwice', name: quote(name) });
    }
    fields[name] = value;
  }
  return fields;
}

/** The named parameters of the address. */
export function queryOf({ url }: Pick<Exchange, 'url'>, names: readonly string[]): Params {
  const at = url.indexOf('?');
  return at < 0 ? {} : readFields(new URLSearchParams(url.slice(at)), names);
}

/** The named fields of the posted form. */
export function formOf(ctx: Exchange, names: readonly string[]): Params {
  return readFields(ctx.form, names);
}

/** Refuses a form unless the button that was pressed is `action`. */
export function requireAction(ctx: Exchange, action: string): void {
  if (formOf(ctx, ['action']).action !== action) throw badForm();
}

/** The name of a player or a group in a field of the form. One that is blank or too long is refused. */
export function postedName(ctx: Exchange, field: string = 'name'): string {
  const name = tidyName(formOf(ctx, [field])[field] ?? '');
  if (!isName(name)) throw new HttpError(400, { kind: 'players.badName', most: MAX_NAME_LENGTH });
  return name;
}

/** The path and query of the page that the request came from, if that is a page of this site. */
export function referringPath(ctx: Exchange): string | undefined {
  const site = `${ctx.req.host}${ctx.req.baseUrl}/`;
  const referrer = ctx.req.get('Referer')?.replace(/^https?:\/\//, '');
  return referrer?.startsWith(site) ? referrer.slice(site.length - 1) : undefined;
}

/** The value of a cookie. */
export function cookieOf(ctx: Exchange, name: string): string | undefined {
  const { cookie } = ctx.req.headers;
  return cookie?.includes(`${name}=`) ? parseCookies(cookie)[name] : undefined;
}

/**
 * The page's script sets this cookie to a random value before a newcomer's first post. The new
 * session's id is derived from it, so that two tabs that post at once reach the same player.
 */
export const FIRST_MOVE = 'first-move';

/** The value of the cookie {@link FIRST_MOVE}, if it is well formed. */
export function firstMoveOf(ctx: Exchange): string | undefined {
  return cookieOf(ctx, FIRST_MOVE)?.match(/^[\da-f]{32}$/)?.[0];
}

/** The options of every cookie that a reply to this request sets. */
export function cookieOptions(ctx: Exchange): { path: string; sameSite: 'lax'; secure: boolean } {
  return { path: ctx.req.baseUrl || '/', sameSite: 'lax', secure: ctx.req.secure };
}

/** The one field of the form that says what to do, as its name and value. */
export function onlyField(form: Params, names: readonly string[]): [name: string, value: string] {
  const given = names.filter((name) => form[name] !== undefined);
  if (given.length !== 1)
    throw new HttpError(400, { kind: 'request.oneField', names: either(names) });
  return [given[0], form[given[0]] ?? ''];
}

/** The address that limits count a request under. An IPv6 network counts as one address. */
export function clientOf(ctx: Exchange): string {
  return ipKeyGenerator(ctx.req.ip ?? '');
}

/** A parameter that counts from 0 to `most`, if the address has it. */
export function countOf(ctx: Exchange, name: string, most: number): number | undefined {
  return countIn(queryOf(ctx, [name]), name, most);
}

/** The same for one of any fields. */
export function countIn(fields: Params, name: string, most: number): number | undefined {
  const text = fields[name];
  if (text === undefined) return undefined;
  if (parseWholeNumber(text) <= most) return parseWholeNumber(text);
  throw new HttpError(400, {
    kind: 'request.badCount',
    name: quote(name),
    most,
    text: quote(text),
  });
}

/** Whether the address asks the coach for its longest search. */
export function thinksLong(ctx: Exchange): boolean {
  return normalise(queryOf(ctx, ['think']).think ?? '') === 'long';
}

/** Whether htmx sent the request, and so wants a fragment. */
export function wantsFragment(ctx: Exchange): boolean {
  return ctx.req.headers['hx-request'] !== undefined;
}

/** Whether the browser is fetching a page that the player has not opened, and may never. */
export function isPrefetch(ctx: Exchange): boolean {
  return /prefetch|prerender/i.test(
    ctx.req.get('Sec-Purpose') ?? ctx.req.get('Purpose') ?? ctx.req.get('X-Moz') ?? '',
  );
}
