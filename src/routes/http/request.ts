/**
 * Reads addresses and forms. What cannot be read is thrown as a {@link HttpError}.
 * @module
 */
import { randomUUID } from 'node:crypto';
import { parse as parseCookies } from 'cookie';
import type { Request, RequestHandler, Response } from 'express';
import { paramsOf, readAddress, type PuzzleRequest } from '../../engine/address';
import type { Game, Params } from '../../engine/core/game';
import { parseLine, type Line } from '../../engine/core/line';
import { either, quote, type Message } from '../../engine/core/message';
import type { Puzzle } from '../../engine/core/puzzle';
import type { Result } from '../../engine/core/result';
import { parseWholeNumber } from '../../engine/core/text';
import type { Solver } from '../../solving/solver';

/** A request that cannot be served, and the fact to tell the player. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly fact: Message,
  ) {
    super(fact.kind);
  }
}

/** The value of a result; its refusal becomes a 400. */
export function required<T>(result: Result<T>): T {
  if (!result.ok) throw new HttpError(400, result.reason);
  return result.value;
}

/** Drops the punctuation that a link picks up in a sentence. In a seed it has a meaning. */
export const trimAddress: RequestHandler = (req, _res, next) => {
  const stray = /(?:[.,;!)\]]|%29){1,4}$/.exec(req.url);
  if (stray && !/[?&]seed=[^&]*$/i.test(req.url)) req.url = req.url.slice(0, stray.index);
  next();
};

/** The fields called `names`. Others are ignored, and one with two different values is refused. */
function readFields(text: string, names: readonly string[]): Params {
  const fields: Record<string, string> = {};
  for (const [written, value] of new URLSearchParams(text)) {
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
export function queryOf(req: Request, names: readonly string[]): Params {
  const at = req.url.indexOf('?');
  return at < 0 ? {} : readFields(req.url.slice(at), names);
}

/** The named fields of the posted form. */
export function formOf(req: Request, names: readonly string[]): Params {
  return readFields(String(req.body ?? ''), names);
}

/** The value of a cookie. */
export function cookieOf(req: Request, name: string): string | undefined {
  const { cookie } = req.headers;
  return cookie?.includes(`${name}=`) ? parseCookies(cookie)[name] : undefined;
}

/** The one field of the form that says what to do, as its name and value. */
export function commandOf(form: Params, names: readonly string[]): [name: string, value: string] {
  const given = names.filter((name) => form[name] !== undefined);
  if (given.length !== 1)
    throw new HttpError(400, { kind: 'request.oneField', names: either(names) });
  return [given[0], form[given[0]] ?? ''];
}

/** Aborts when the client goes away unanswered, so that work for it is dropped. */
export function abortSignalOf(res: Response): AbortSignal {
  if (res.closed) return AbortSignal.abort();
  if (!res.locals.signal) {
    const controller = new AbortController();
    res.once('close', () => res.writableFinished || controller.abort());
    res.locals.signal = controller.signal;
  }
  return res.locals.signal;
}

/** What the address asks for. */
export function puzzleRequestOf(req: Request, game: Game): PuzzleRequest {
  return required(readAddress(game, queryOf(req, paramsOf(game))));
}

/** The puzzle that the address names. One that has to be made is made on another thread. */
export async function puzzleOf(
  req: Request,
  res: Response,
  game: Game,
  solver: Solver,
): Promise<Puzzle> {
  const wanted = puzzleRequestOf(req, game);
  if ('puzzle' in wanted) return wanted.puzzle;
  if ('daily' in wanted)
    return (await solver.daily(game.name, wanted.daily, abortSignalOf(res))).puzzle;
  const { like, level, seed } = wanted;
  return required(await solver.generate(like, level, seed || randomUUID(), abortSignalOf(res)));
}

/** The moves that the address carries, checked against the rules. */
export function lineOf(req: Request, { rules, start }: Puzzle): Line {
  return required(parseLine(rules, start, queryOf(req, ['moves']).moves?.trim() ?? ''));
}

/** A parameter that counts from 0 to `most`, if the address has it. */
export function countOf(req: Request, name: string, most: number): number | undefined {
  const text = queryOf(req, [name])[name];
  if (text === undefined) return undefined;
  if (parseWholeNumber(text) <= most) return parseWholeNumber(text);
  throw new HttpError(400, {
    kind: 'request.badCount',
    name: quote(name),
    most,
    text: quote(text),
  });
}

/** Whether htmx sent the request, and so wants a fragment. */
export function wantsFragment(req: Request): boolean {
  return req.headers['hx-request'] !== undefined;
}
