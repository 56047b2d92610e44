/**
 * Worksheets and their answer keys. The address says it all, so the same one gives the same sheet.
 * @module
 */
import { randomInt } from 'node:crypto';
import type { Request, Router } from 'express';
import { parseLevel } from '../../engine/address';
import type { Game, Params } from '../../engine/core/game';
import { quote } from '../../engine/core/message';
import type { Puzzle } from '../../engine/core/puzzle';
import { normalise, parseWholeNumber } from '../../engine/core/text';
import { GAMES } from '../../engine/games';
import { VERDICT_MS, type Solver } from '../../solving/solver';
import { RANGES, sheetUrl, type SheetOptions } from '../../views/sheet/options';
import { sheetPage, type Exercise } from '../../views/sheet/page';
import { redirect, sendPage } from '../http/reply';
import { abortSignalOf, HttpError, queryOf, required } from '../http/request';
import { loadVisitor } from '../http/visitor';
import type { Services } from '../services';

/** After this many repeats in a row, the board is taken to have no more puzzles. */
const MAX_REPEATS = 12;

function numberOf(params: Params, name: keyof typeof RANGES): number {
  const { least, most, usual } = RANGES[name];
  const text = normalise(params[name] ?? '');
  const number = text ? parseWholeNumber(text) : usual;
  if (number >= least && number <= most) return number;
  throw new HttpError(400, {
    kind: 'sheet.outOfRange',
    name: quote(name),
    text: quote(text),
    least,
    most,
  });
}

function orderOf(req: Request, game: Game): SheetOptions {
  const own = ['level', 'seed', 'count', 'largest', 'targets', 'answers'];
  const params = queryOf(req, [...game.otherParams, ...own]);
  const isOn = (name: string): boolean => /^(1|on|yes|true)$/.test(normalise(params[name] ?? ''));
  return {
    like: required(game.puzzle(params)),
    level: required(parseLevel(params.level)),
    seed: normalise(params.seed ?? ''),
    count: numberOf(params, 'count'),
    largest: numberOf(params, 'largest'),
    targets: isOn('targets'),
    answers: isOn('answers'),
  };
}

/** The same for two puzzles if one is a turn or a mirror image of the other. */
function likenessOf(puzzle: Puzzle): string {
  const { start } = puzzle;
  if (puzzle.game === 'tiles') return start.join();
  const mark = (at: number): number => start[at] + (puzzle.finish?.includes(at + 1) ? 2 : 0);
  return puzzle.board.symmetries.map((image) => image.map(mark).join('')).sort()[0];
}

/** Makes one puzzle at a time, so that a sheet holds up no player for long. */
async function deal(order: SheetOptions, solver: Solver, signal: AbortSignal): Promise<Exercise[]> {
  const { like, level, seed, count, largest, targets } = order;
  const dealt = new Map<string, Exercise>();
  for (let tries = 1, repeats = 0; dealt.size < count && repeats < MAX_REPEATS; tries++) {
    const made = await solver.generate(like, level, `${seed} ${tries}`, signal, {
      largest,
      targets,
    });
    if (!made.ok && dealt.size) break;
    const puzzle = required(made);
    repeats = dealt.has(likenessOf(puzzle)) ? repeats + 1 : 0;
    if (repeats) continue;
    const answer = order.answers
      ? await solver.advise(puzzle, puzzle.start, 0, 'verdict', VERDICT_MS, signal)
      : undefined;
    dealt.set(likenessOf(puzzle), {
      puzzle,
      line: answer?.verdict === 'winnable' ? answer.line : [],
    });
  }
  return [...dealt.values()];
}

/** Adds each game's worksheet. */
export function sheetRoutes(router: Router, services: Services): void {
  for (const game of Object.values(GAMES)) {
    router.get(`/${game.name}/sheet`, async (req, res) => {
      const order = orderOf(req, game);
      if (!order.seed) {
        return redirect(req, res, sheetUrl({ ...order, seed: `${randomInt(100_000, 1_000_000)}` }));
      }
      const { viewer } = await loadVisitor(req, res, services);
      const exercises = await deal(order, services.solver, abortSignalOf(res));
      sendPage(req, res, viewer, sheetPage(viewer, order, exercises));
    });
  }
}
