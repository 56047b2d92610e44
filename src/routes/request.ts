/**
 * Reads addresses and forms. What cannot be read is thrown as a {@link Problem}.
 * @module
 */
import { randomUUID } from 'node:crypto';
import type { Request } from 'express';
import { puzzleAt } from '../engine/address';
import type { Game, Params, Puzzle } from '../engine/game';
import { parseLine, type Line } from '../engine/line';
import type { Result } from '../engine/result';
import { quote, wholeNumber } from '../engine/text';

/** A request that cannot be served, with words for the player. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** The value of a result; its refusal becomes a 400. */
export function required<T>(result: Result<T>): T {
  if (!result.ok) throw new Problem(400, result.reason);
  return result.value;
}

/** The fields called `names`. Others are ignored, and one with two different values is refused. */
function readFields(text: string, names: readonly string[]): Params {
  const fields: Record<string, string> = {};
  for (const [written, value] of new URLSearchParams(text)) {
    const name = written.trim().toLowerCase();
    if (!names.includes(name)) continue;
    if ((fields[name] ?? value) !== value) {
      throw new Problem(400, `${quote(name)} is given more than once.`);
    }
    fields[name] = value;
  }
  return fields;
}

/** The named parameters of the address. */
function queryOf(req: Request, names: readonly string[]): Params {
  const at = req.url.indexOf('?');
  return readFields(at < 0 ? '' : req.url.slice(at), names);
}

/** The named fields of the posted form. */
export function formOf(req: Request, names: readonly string[]): Params {
  return readFields(String(req.body ?? ''), names);
}

/** The one field of the form that says what to do, as its name and value. */
export function commandOf(form: Params, names: readonly string[]): [name: string, value: string] {
  const given = names.filter((name) => form[name] !== undefined);
  if (given.length !== 1) {
    throw new Problem(400, `The form must have exactly one of these fields: ${names.join(', ')}.`);
  }
  return [given[0], form[given[0]] ?? ''];
}

/** The parameters that name a puzzle of `game`. */
export function puzzleParams(req: Request, game: Game): Params {
  return queryOf(req, [...game.startParams, 'board', 'level', 'seed', 'daily']);
}

/** The puzzle that the address names, and whether it is a new one at each request. */
export function puzzleOf(req: Request, game: Game): { puzzle: Puzzle; isRandom: boolean } {
  let isRandom = false;
  const found = puzzleAt(game, puzzleParams(req, game), () => {
    isRandom = true;
    return randomUUID();
  });
  return { puzzle: required(found), isRandom };
}

/** The moves that the address carries, checked against the rules. */
export function lineOf(req: Request, { rules, start }: Puzzle): Line {
  return required(parseLine(rules, start, queryOf(req, ['moves']).moves?.trim() ?? ''));
}

/** A parameter that counts from 0 to `most`, if the address has it. */
export function countOf(req: Request, name: string, most: number): number | undefined {
  const text = queryOf(req, [name])[name];
  if (text === undefined) return undefined;
  if (wholeNumber(text) <= most) return wholeNumber(text);
  throw new Problem(400, `${quote(name)} must be a number from 0 to ${most}, not ${quote(text)}.`);
}

/** Whether htmx sent the request, and so wants a fragment. */
export function wantsFragment(req: Request): boolean {
  return req.headers['hx-request'] !== undefined;
}

/** The scheme and host at which the player reaches this server. */
export function originOf(req: Request): string {
  return `${req.protocol}://${req.host}`;
}
