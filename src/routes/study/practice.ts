/**
 * Practice on a player's own lost games. The list needs no search, and a position needs one review
 * and one verdict, which the solver keeps. A position's address carries all of it.
 *
 * @module
 */
import { attemptAt, type BoardPress } from '../../engine/study/practice';
import { mistakeOf } from '../../engine/coach/review';
import type { Params } from '../../engine/core/game';
import type { Puzzle } from '../../engine/core/puzzle';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { positionOf } from '../../engine/play/play';
import { unlessFailed } from '../../solving/failure';
import { SOLUTION_MS } from '../../solving/solver';
import { type Exercise, exerciseHtml, exercisePage } from '../../views/study/practice/exercise';
import { exerciseUrl, lossesPage } from '../../views/study/practice/list';
import type { Context, Routes } from '../http/context';
import { lineOf, puzzleOf } from '../http/puzzle';
import { redirect, sendHtml, sendPage } from '../http/reply';
import { countIn, formOf, queryOf, wantsFragment } from '../http/request';
import type { Services } from '../services';

const FIELDS = ['selected', 'cell', 'answer'];

function pressOf(fields: Params, { start }: Puzzle): BoardPress {
  const cellIn = (name: string): number =>
    (fields[name] && countIn(fields, name, start.length)) || 0;
  return { selected: cellIn('selected'), cell: cellIn('cell') };
}

/** Adds `/practice`, and each game's page for one position. */
export function practiceRoutes(router: Routes, services: Services): void {
  const { solver } = services;

  async function exerciseOf(ctx: Context, game: GameName, fields: Params): Promise<Exercise> {
    const puzzle = await puzzleOf(ctx, game);
    const lost = { puzzle, line: lineOf(ctx, puzzle) };
    const press = pressOf(fields, puzzle);
    const { caller } = ctx;
    const review = await unlessFailed(solver.review(puzzle, lost.line, caller));
    const mistake = review && mistakeOf(review);
    const attempt = mistake ? attemptAt(lost, mistake - 1, press) : undefined;
    const analysis =
      attempt?.move &&
      (await unlessFailed(
        solver.analyser(puzzle, SOLUTION_MS, caller)(positionOf(attempt.play), 'verdict'),
      ));
    return {
      ...lost,
      review,
      attempt,
      verdict: analysis?.verdict,
      showsAnswer: fields.answer !== undefined,
    };
  }

  router.get('/practice', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    sendPage(ctx, lossesPage(viewer, await player.losses.all()));
  });

  for (const game of GAME_NAMES) {
    router.get(`/${game}/practice`, async (ctx) => {
      const exercise = await exerciseOf(ctx, game, queryOf(ctx, FIELDS));
      const { player, viewer } = await ctx.visitor();
      sendPage(ctx, exercisePage(viewer, exercise, await player.losses.all()));
    });

    router.post(`/${game}/practice`, async (ctx) => {
      const fields = { ...queryOf(ctx, ['selected']), ...formOf(ctx, FIELDS) };
      const exercise = await exerciseOf(ctx, game, fields);
      if (exercise.verdict === 'winnable')
        await ctx.updatePlayer((player) => player.losses.markSolved(exercise));
      if (!wantsFragment(ctx)) {
        const query = new URLSearchParams(fields as Record<string, string>);
        return redirect(ctx, `${exerciseUrl(exercise)}&${query}#board`);
      }
      const { player, viewer } = await ctx.visitor();
      sendHtml(ctx, exerciseHtml(viewer, exercise, await player.losses.all()));
    });
  }
}
