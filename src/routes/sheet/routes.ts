/**
 * Worksheets and their answer keys. The address says it all, so the same one gives the same sheet.
 * @module
 */
import { randomInt } from 'node:crypto';
import { parseInRange, parseLevel } from '../../engine/address';
import type { Backend, Params } from '../../engine/core/backend';
import { canonicalForm } from '../../engine/core/puzzle';
import { normalise, normaliseSeed } from '../../engine/core/text';
import { BACKENDS } from '../../engine/games';
import { GAME_NAMES } from '../../engine/games/names';
import { SHEET_COUNT, type SheetOptions, sheetUrl } from '../../views/sheet/options';
import { type Exercise, sheetPage } from '../../views/sheet/page';
import type { Context, Routes } from '../http/context';
import { redirect, sendPage } from '../http/reply';
import { queryOf, required } from '../http/request';

/** After this many repeats in a row, the board is taken to have no more puzzles. */
const MAX_REPEATS = 12;

function readFlag(params: Params, name: string): boolean {
  return /^(1|on|yes|true)$/.test(normalise(params[name] ?? ''));
}

/** What a worksheet's address asks for. */
export function readSheetOptions(address: Pick<Context, 'url'>, backend: Backend): SheetOptions {
  const own = ['level', 'seed', 'count', 'answers'];
  const names = [...backend.otherParams, ...Object.keys(backend.generatorParams), ...own];
  const params = queryOf(address, names);
  return {
    like: required(backend.parsePuzzle(params)),
    level: required(parseLevel(params.level)),
    seed: normaliseSeed(params.seed ?? ''),
    count: Number(required(parseInRange(params, 'count', SHEET_COUNT))),
    generator: Object.fromEntries(
      Object.entries(backend.generatorParams).map(([name, range]) => [
        name,
        range === 'flag' ? readFlag(params, name) : required(parseInRange(params, name, range)),
      ]),
    ),
    answers: readFlag(params, 'answers'),
  };
}

/** Generates one puzzle at a time, so that a sheet holds up no other player for long. */
export async function makeExercises(ctx: Context, options: SheetOptions): Promise<Exercise[]> {
  const { solver } = ctx.services;
  const { like, level, seed, count, generator } = options;
  const exercises = new Map<string, Exercise>();
  for (let draw = 1, repeats = 0; exercises.size < count && repeats < MAX_REPEATS; draw++) {
    const made = await solver.generate(like, level, `${seed} ${draw}`, ctx.caller, generator);
    if (!made.ok && exercises.size) break;
    const puzzle = required(made);
    const form = canonicalForm(puzzle);
    repeats = exercises.has(form) ? repeats + 1 : 0;
    if (repeats) continue;
    const moves = options.answers
      ? await solver.answer(puzzle, puzzle.start, generator, ctx.caller)
      : [];
    exercises.set(form, { puzzle, moves });
  }
  return [...exercises.values()];
}

/** Adds each game's worksheet. */
export function sheetRoutes(router: Routes): void {
  for (const game of GAME_NAMES) {
    router.get(`/${game}/sheet`, async (ctx) => {
      const options = readSheetOptions(ctx, BACKENDS[game]);
      if (queryOf(ctx, ['then']).then === 'set') {
        return redirect(ctx, `/groups/set?puzzles=${encodeURIComponent(sheetUrl(options))}`);
      }
      if (!options.seed) {
        return redirect(ctx, sheetUrl({ ...options, seed: `${randomInt(100_000, 1_000_000)}` }));
      }
      const { viewer } = await ctx.visitor();
      const exercises = await makeExercises(ctx, options);
      sendPage(ctx, sheetPage(viewer, options, exercises));
    });
  }
}
