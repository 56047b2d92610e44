/**
 * The page that says why a position is lost. Each game supplies its own explanation.
 *
 * @module
 */
import { formatMoves, parseLine } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import type { GameName } from '../../engine/games/names';
import { positionOf } from '../../engine/play/play';
import { boardAfter } from '../../engine/study/board';
import { VERDICT_MS } from '../../solving/solver';
import { type Explanation, type WhyContext, whyPage } from '../../views/study/why/page';
import type { Context, Routes } from '../http/context';
import { lineOf, puzzleOf } from '../http/puzzle';
import { redirect, sendPage } from '../http/reply';
import { queryOf, referringPath, required } from '../http/request';
import { startBoard, recordHelp } from './board';

/** The page of this site that the player came from: the address's `back`, or else the referrer. */
function sourceOf(ctx: Context, { game }: Puzzle): string | undefined {
  const path = queryOf(ctx, ['back']).back ?? referringPath(ctx);
  // These pages link here, and none of them changes a game when it is opened.
  const sources = new RegExp(`^/(${game}(/(daily|replay|edit|analyse))?)?(\\?|$)`);
  return path && sources.test(path) ? path : undefined;
}

/** Adds `/GAME/why`. The page names a winning move, so buttons lead to it by a post, which is help. */
export function addWhyRoutes<P extends Puzzle>(
  router: Routes,
  game: GameName,
  explain: (ctx: Context, context: WhyContext<P>) => Promise<Explanation | undefined>,
): void {
  router.get(`/${game}/why`, async (ctx) => {
    const { solver } = ctx.services;
    const puzzle = (await puzzleOf(ctx, game)) as P;
    const made = lineOf(ctx, puzzle);
    // The game goes on by the address's `then`, or else as the player saved it.
    const then = queryOf(ctx, ['then']).then?.trim();
    const whole = formatMoves(made.moves) + (then ?? '');
    required(parseLine(puzzle.rules, puzzle.start, whole));
    const start = await startBoard(ctx, puzzle);
    const saved = formatMoves(start.own?.current.line.moves ?? []);
    const board = boardAfter(start, made, [then ? whole : saved]);
    const analyse = solver.analyser(puzzle, VERDICT_MS, ctx.caller);
    const { verdict } = await analyse(positionOf(board), 'verdict');
    const hasMistake = verdict === 'lost' && made.moves.length > 0;
    const review = hasMistake
      ? await solver.review(puzzle, made, ctx.caller, VERDICT_MS)
      : undefined;
    const context = { puzzle, board, verdict, review, source: sourceOf(ctx, puzzle) };
    sendPage(ctx, whyPage(ctx.viewer, context, await explain(ctx, context)));
  });

  router.post(`/${game}/why`, async (ctx) => {
    await recordHelp(ctx, await puzzleOf(ctx, game));
    redirect(ctx, ctx.url);
  });
}
