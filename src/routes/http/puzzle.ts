/**
 * Reads the puzzle and the moves that an address names.
 * @module
 */
import { randomUUID } from 'node:crypto';
import type { Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { paramsOf, type PuzzleRequest, readAddress, withSums } from '../../engine/address';
import { type Line, parseLine } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import { GAMES } from '../../engine/games';
import type { GameName } from '../../engine/games/names';
import type { Solver } from '../../solving/solver';
import { abortSignalOf, queryOf, required } from './request';

/** Every move of a game is posted to the same address, so the latest ones are cached. */
const requests = new LRUCache<string, PuzzleRequest>({ max: 200 });

/** What the address asks for. */
export function puzzleRequestOf(req: Pick<Request, 'url'>, game: GameName): PuzzleRequest {
  const key = `${game} ${req.url}`;
  const request =
    requests.get(key) ?? required(readAddress(GAMES[game], queryOf(req, paramsOf(GAMES[game]))));
  requests.set(key, request);
  return request;
}

/** The puzzle, without its date unless it really is that day's daily puzzle. */
async function withTrueDate(puzzle: Puzzle, solver: Solver, res: Response): Promise<Puzzle> {
  const { game, daily, key } = puzzle;
  if (!daily || (await solver.daily(game, daily, abortSignalOf(res))).puzzle.key === key)
    return puzzle;
  return { ...puzzle, daily: undefined, query: puzzle.query.replace(`&daily=${daily}`, '') };
}

async function requestedPuzzle(
  req: Pick<Request, 'url'>,
  res: Response,
  game: GameName,
  solver: Solver,
): Promise<Puzzle> {
  const request = puzzleRequestOf(req, game);
  if ('puzzle' in request) return withTrueDate(request.puzzle, solver, res);
  const signal = abortSignalOf(res);
  if ('daily' in request) return (await solver.daily(game, request.daily, signal)).puzzle;
  const { like, level, seed, most } = request;
  return required(await solver.generate(like, level, seed || randomUUID(), signal, { most }));
}

/**
 * The puzzle that the address names. One that has to be generated is made on another thread. It
 * keeps `sums=ask` on every page, so that no link leads back to the game without it.
 */
export async function puzzleOf(
  req: Pick<Request, 'url'>,
  res: Response,
  game: GameName,
  solver: Solver,
): Promise<Puzzle> {
  return withSums(await requestedPuzzle(req, res, game, solver), queryOf(req, ['sums']).sums);
}

/** The moves that the address carries, checked against the rules. */
export function lineOf(req: Request, { rules, start }: Puzzle): Line {
  return required(parseLine(rules, start, queryOf(req, ['moves']).moves?.trim() ?? ''));
}
