/**
 * The coach's fragments, which the page fetches after a click. They depend on the address alone.
 * @module
 */
import { mistakeOf } from '../../engine/coach/review';
import type { GameName } from '../../engine/games/names';
import { unlessFailed } from '../../threads/errors';
import { mistakeHtml, verdictHtml } from '../../views/play/coach';
import type { Routes } from '../http/context';
import { lineOf, puzzleOf } from '../http/puzzle';
import { sendHtml } from '../http/reply';
import { countOf, thinksLong } from '../http/request';
import type { Services } from '../services';
import { adviceOn } from './advice';

/** Adds a game's addresses for the verdict, and for the move that lost. */
export function verdictRoutes(router: Routes, game: GameName, services: Services): void {
  const { solver } = services;

  router.get(`/${game}/verdict`, async (ctx) => {
    const puzzle = await puzzleOf(ctx, game);
    const { moves, positions } = lineOf(ctx, puzzle);
    const position = positions[moves.length];
    const selected = countOf(ctx, 'selected', position.length) ?? 0;
    const question = { puzzle, moves, position, selected, afterLongSearch: thinksLong(ctx) };
    const { viewer } = await ctx.tryVisitor();
    const advice = await adviceOn(solver, question, ctx.caller);
    sendHtml(ctx, verdictHtml(viewer, question, advice));
  });

  router.get(`/${game}/mistake`, async (ctx) => {
    const puzzle = await puzzleOf(ctx, game);
    const line = lineOf(ctx, puzzle);
    const cursor = countOf(ctx, 'step', line.moves.length) ?? 0;
    const { viewer } = await ctx.tryVisitor();
    const review = await unlessFailed(solver.review(puzzle, line, ctx.caller));
    const mistake = review && mistakeOf(review);
    if (mistake) sendHtml(ctx, mistakeHtml(viewer, puzzle, line, cursor, mistake));
    else ctx.res.status(204).set('Cache-Control', 'no-store').end();
  });
}
