/**
 * Reads the puzzle and the moves that an address names.
 * @module
 */
import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { paramsOf, type PuzzleRequest, readAddress, withQuiz } from '../../engine/address';
import { type Line, parseLine } from '../../engine/core/line';
import { labelled, type Puzzle, unlabelled } from '../../engine/core/puzzle';
import { BACKENDS } from '../../engine/games';
import type { GameName } from '../../engine/games/names';
import { listingOf } from '../../engine/library/packs/packs';
import type { Services } from '../services';
import type { Context } from './context';
import { queryOf, required } from './request';

type Address = Pick<Context, 'url'>;

/** What it takes to find a puzzle: a request, or the `solve` command. */
type Asker = Address & Pick<Context, 'caller'> & { services: Pick<Services, 'solver'> };

/** Every move of a game is posted to the same address, so the latest ones are cached. */
const requests = new LRUCache<string, PuzzleRequest>({ max: 200 });

/** What the address asks for. */
export function puzzleRequestOf(address: Address, game: GameName): PuzzleRequest {
  const key = `${game} ${address.url}`;
  const request =
    requests.get(key) ??
    required(readAddress(BACKENDS[game], queryOf(address, paramsOf(BACKENDS[game]))));
  requests.set(key, request);
  return request;
}

/** The puzzle, without its date unless it really is that day's daily puzzle. */
async function withTrueDate(ctx: Asker, puzzle: Puzzle): Promise<Puzzle> {
  const { game, daily, key } = puzzle;
  if (!daily || (await ctx.services.solver.daily(game, daily, ctx.caller)).puzzle.key === key)
    return puzzle;
  return unlabelled(puzzle, 'daily');
}

/** The puzzle with its real grade in place of the one in its address, since a win at it moves the player's level. */
async function withTrueGrade(ctx: Asker, puzzle: Puzzle): Promise<Puzzle> {
  if (!puzzle.grade) return puzzle;
  const grade =
    listingOf(puzzle.key)?.grade ?? (await ctx.services.solver.grade(puzzle, ctx.caller));
  const plain = unlabelled(puzzle, 'grade');
  return grade ? labelled(plain, 'grade', grade) : plain;
}

async function requestedPuzzle(ctx: Asker, game: GameName, address: Address): Promise<Puzzle> {
  const request = puzzleRequestOf(address, game);
  if ('puzzle' in request) return withTrueGrade(ctx, await withTrueDate(ctx, request.puzzle));
  const { solver } = ctx.services;
  if ('daily' in request) return (await solver.daily(game, request.daily, ctx.caller)).puzzle;
  const { like, level, seed, most } = request;
  return required(await solver.generate(like, level, seed || randomUUID(), ctx.caller, { most }));
}

/**
 * The puzzle that the address names. One that has to be generated is made on another thread. It
 * keeps its quiz on every page, so that no link leads back to the game without it.
 */
export async function puzzleOf(
  ctx: Asker,
  game: GameName,
  address: Address = ctx,
): Promise<Puzzle> {
  return withQuiz(
    await requestedPuzzle(ctx, game, address),
    queryOf(address, paramsOf(BACKENDS[game])),
  );
}

/** The moves that the address carries, checked against the rules. */
export function lineOf(ctx: Address, { rules, start }: Puzzle): Line {
  return required(parseLine(rules, start, queryOf(ctx, ['moves']).moves?.trim() ?? ''));
}
