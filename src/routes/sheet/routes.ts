/**
 * Worksheets and their answer keys. The address says it all, so the same one gives the same sheet.
 * @module
 */
import { randomInt } from 'node:crypto';
import type { Request, Router } from 'express';
import { parseInRange, parseLevel } from '../../engine/address';
import type { Game, Params } from '../../engine/core/game';
import { canonicalForm } from '../../engine/core/puzzle';
import { normalise, normaliseSeed } from '../../engine/core/text';
import { GAMES } from '../../engine/games';
import { GAME_NAMES } from '../../engine/games/names';
import type { Solver } from '../../solving/solver';
import { SHEET_COUNT, type SheetOptions, sheetUrl } from '../../views/sheet/options';
import { type Exercise, sheetPage } from '../../views/sheet/page';
import { redirect, sendPage } from '../http/reply';
import { abortSignalOf, queryOf, required } from '../http/request';
import { loadVisitor } from '../http/visitor';
import type { Services } from '../services';

/** After this many repeats in a row, the board is taken to have no more puzzles. */
const MAX_REPEATS = 12;

function readFlag(params: Params, name: string): boolean {
  return /^(1|on|yes|true)$/.test(normalise(params[name] ?? ''));
}

/** What a worksheet's address asks for. */
export function readSheetOptions(req: Pick<Request, 'url'>, game: Game): SheetOptions {
  const own = ['level', 'seed', 'count', 'answers'];
  const params = queryOf(req, [...game.otherParams, ...Object.keys(game.generatorParams), ...own]);
  return {
    like: required(game.parsePuzzle(params)),
    level: required(parseLevel(params.level)),
    seed: normaliseSeed(params.seed ?? ''),
    count: Number(required(parseInRange(params, 'count', SHEET_COUNT))),
    generator: Object.fromEntries(
      Object.entries(game.generatorParams).map(([name, range]) => [
        name,
        range === 'flag' ? readFlag(params, name) : required(parseInRange(params, name, range)),
      ]),
    ),
    answers: readFlag(params, 'answers'),
  };
}

/** Generates one puzzle at a time, so that a sheet holds up no other player for long. */
export async function makeExercises(
  options: SheetOptions,
  solver: Solver,
  signal: AbortSignal,
): Promise<Exercise[]> {
  const { like, level, seed, count, generator } = options;
  const exercises = new Map<string, Exercise>();
  for (let draw = 1, repeats = 0; exercises.size < count && repeats < MAX_REPEATS; draw++) {
    const made = await solver.generate(like, level, `${seed} ${draw}`, signal, generator);
    if (!made.ok && exercises.size) break;
    const puzzle = required(made);
    const form = canonicalForm(puzzle);
    repeats = exercises.has(form) ? repeats + 1 : 0;
    if (repeats) continue;
    const moves = options.answers
      ? await solver.answer(puzzle, puzzle.start, generator, signal)
      : [];
    exercises.set(form, { puzzle, moves });
  }
  return [...exercises.values()];
}

/** Adds each game's worksheet. */
export function sheetRoutes(router: Router, services: Services): void {
  for (const game of GAME_NAMES) {
    router.get(`/${game}/sheet`, async (req, res) => {
      const options = readSheetOptions(req, GAMES[game]);
      if (!options.seed) {
        return redirect(
          req,
          res,
          sheetUrl({ ...options, seed: `${randomInt(100_000, 1_000_000)}` }),
        );
      }
      const { viewer } = await loadVisitor(req, res, services);
      const exercises = await makeExercises(options, services.solver, abortSignalOf(res));
      sendPage(req, res, viewer, sheetPage(viewer, options, exercises));
    });
  }
}
