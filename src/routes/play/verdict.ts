/**
 * The coach's fragments, which the page fetches after a click. They depend on the address alone.
 * @module
 */
import type { Router } from 'express';
import { mistakeOf } from '../../engine/coach/review';
import type { GameName } from '../../engine/games/names';
import { unlessFailed } from '../../solving/failure';
import { mistakeHtml, verdictHtml } from '../../views/play/panels/coach';
import { lineOf, puzzleOf } from '../http/puzzle';
import { sendHtml } from '../http/reply';
import { abortSignalOf, countOf, thinksLong } from '../http/request';
import { tryLoadVisitor } from '../http/visitor';
import type { Services } from '../services';
import { adviceOn } from './advice';

/** Adds a game's addresses for the verdict, and for the move that lost. */
export function verdictRoutes(router: Router, game: GameName, services: Services): void {
  const { solver } = services;

  router.get(`/${game}/verdict`, async (req, res) => {
    const puzzle = await puzzleOf(req, res, game, solver);
    const { moves, positions } = lineOf(req, puzzle);
    const position = positions[moves.length];
    const selected = countOf(req, 'selected', position.length) ?? 0;
    const question = { puzzle, moves, position, selected, afterLongSearch: thinksLong(req) };
    const { viewer } = await tryLoadVisitor(req, res, services);
    const advice = await adviceOn(solver, question, abortSignalOf(res));
    sendHtml(req, res, verdictHtml(viewer, question, advice));
  });

  router.get(`/${game}/mistake`, async (req, res) => {
    const puzzle = await puzzleOf(req, res, game, solver);
    const line = lineOf(req, puzzle);
    const cursor = countOf(req, 'step', line.moves.length) ?? 0;
    const { viewer } = await tryLoadVisitor(req, res, services);
    const review = await unlessFailed(solver.review(puzzle, line, abortSignalOf(res)));
    const mistake = review && mistakeOf(review);
    if (mistake) sendHtml(req, res, mistakeHtml(viewer, puzzle, line, cursor, mistake));
    else res.status(204).set('Cache-Control', 'no-store').end();
  });
}
