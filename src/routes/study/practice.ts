/**
 * Practice on a player's own lost games. The list needs no search, and a position needs one review
 * and one verdict, which the solver keeps. A position's address carries all of it.
 *
 * @module
 */
import type { Request, Response, Router } from 'express';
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
import { updatePlayer } from '../http/player';
import { lineOf, puzzleOf } from '../http/puzzle';
import { redirect, sendHtml, sendPage } from '../http/reply';
import { abortSignalOf, countIn, formOf, queryOf, wantsFragment } from '../http/request';
import { loadVisitor } from '../http/visitor';
import type { Services } from '../services';

const FIELDS = ['selected', 'cell', 'answer'];

function pressOf(fields: Params, { start }: Puzzle): BoardPress {
  const cellIn = (name: string): number =>
    (fields[name] && countIn(fields, name, start.length)) || 0;
  return { selected: cellIn('selected'), cell: cellIn('cell') };
}

/** Adds `/practice`, and each game's page for one position. */
export function practiceRoutes(router: Router, services: Services): void {
  const { solver } = services;

  async function exerciseOf(
    req: Request,
    res: Response,
    game: GameName,
    fields: Params,
  ): Promise<Exercise> {
    const puzzle = await puzzleOf(req, res, game, solver);
    const lost = { puzzle, line: lineOf(req, puzzle) };
    const press = pressOf(fields, puzzle);
    const signal = abortSignalOf(res);
    const review = await unlessFailed(solver.review(puzzle, lost.line, signal));
    const mistake = review && mistakeOf(review);
    const attempt = mistake ? attemptAt(lost, mistake - 1, press) : undefined;
    const analysis =
      attempt?.move &&
      (await unlessFailed(
        solver.analyser(puzzle, SOLUTION_MS, signal)(positionOf(attempt.play), 'verdict'),
      ));
    return {
      ...lost,
      review,
      attempt,
      verdict: analysis?.verdict,
      showsAnswer: fields.answer !== undefined,
    };
  }

  router.get('/practice', async (req, res) => {
    const { player, viewer } = await loadVisitor(req, res, services);
    sendPage(req, res, viewer, lossesPage(viewer, await player.losses.all()));
  });

  for (const game of GAME_NAMES) {
    router.get(`/${game}/practice`, async (req, res) => {
      const exercise = await exerciseOf(req, res, game, queryOf(req, FIELDS));
      const { player, viewer } = await loadVisitor(req, res, services);
      sendPage(req, res, viewer, exercisePage(viewer, exercise, await player.losses.all()));
    });

    router.post(`/${game}/practice`, async (req, res) => {
      const fields = { ...queryOf(req, ['selected']), ...formOf(req, FIELDS) };
      const exercise = await exerciseOf(req, res, game, fields);
      if (exercise.verdict === 'winnable')
        await updatePlayer(req, res, services, (player) => player.losses.markSolved(exercise));
      if (!wantsFragment(req)) {
        const query = new URLSearchParams(fields as Record<string, string>);
        return redirect(req, res, `${exerciseUrl(exercise)}&${query}#board`);
      }
      const { player, viewer } = await loadVisitor(req, res, services);
      sendHtml(req, res, exerciseHtml(viewer, exercise, await player.losses.all()));
    });
  }
}
