/**
 * Recognises a daily puzzle whose address does not name its date, such as one from the editor.
 *
 * @module
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { withQuiz } from '../../engine/address';
import { dateOf, DAY_MS } from '../../engine/core/dates';
import type { Puzzle } from '../../engine/core/puzzle';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { lessonStepOf } from '../../engine/lessons/lessons';
import { listingOf } from '../../engine/library/packs/packs';
import type { Context } from '../http/context';
import { puzzleOf } from '../http/puzzle';
import type { Services } from '../services';

/** How long after the puzzles were asked for a request may still wait for them. */
const MAX_WAIT_MS = 1000;

/** No daily puzzle is shorter than this. */
const MIN_MOVES = 4;

/** The daily puzzles that could count on one day, by key. They are added as they are made. */
interface OpenDailies {
  byKey: Map<string, Puzzle>;
  ready: Promise<unknown>;
}

/** By game and UTC day. A date has one puzzle for ever, so nothing here goes out of date. */
const cache = new LRUCache<string, OpenDailies>({ max: 2 * GAME_NAMES.length });

function openDailies({ solver, now }: Services, game: GameName): OpenDailies {
  const day = Math.floor(now() / DAY_MS);
  const id = `${game} ${day}`;
  const known = cache.get(id);
  if (known) return known;
  const byKey = new Map<string, Puzzle>();
  // Tomorrow has begun in the far east, and the day before yesterday still counts in the far west.
  const made = Promise.all(
    [day, day - 1, day + 1, day - 2].map(async (each) => {
      const { puzzle } = await solver.daily(game, dateOf(each));
      byKey.set(puzzle.key, puzzle);
    }),
  ).catch(() => cache.delete(id));
  const open = { byKey, ready: Promise.race([made, sleep(MAX_WAIT_MS, 0, { ref: false })]) };
  cache.set(id, open);
  return open;
}

/** The puzzle that the address names, labelled with its date if it is a daily one that could count. */
export async function puzzleToPlay(ctx: Context, game: GameName): Promise<Puzzle> {
  const puzzle = await puzzleOf(ctx, game);
  const isNamed = puzzle.daily || lessonStepOf(puzzle) || listingOf(puzzle.key);
  if (isNamed || puzzle.rules.movesToGoal(puzzle.start) < MIN_MOVES) return puzzle;
  const { byKey, ready } = openDailies(ctx.services, game);
  await ready;
  return withQuiz(byKey.get(puzzle.key) ?? puzzle, puzzle);
}
