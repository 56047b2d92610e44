/**
 * The coach's words that follow a fragment. They depend on the address alone, so they need no cookie.
 * @module
 */
import type { Request, Router } from 'express';
import { searchAdvice } from '../../engine/coach/advice';
import { mistakeOf } from '../../engine/coach/review';
import type { Game } from '../../engine/core/game';
import { normalise } from '../../engine/core/text';
import { LONG_MS, VERDICT_MS } from '../../solving/solver';
import { mistakeHtml, verdictHtml } from '../../views/play/follow-up';
import { sendHtml } from '../http/reply';
import { abortSignalOf, countOf, lineOf, puzzleOf, queryOf } from '../http/request';
import { tryLoadVisitor } from '../http/visitor';
import type { Services } from '../services';

/** Whether the address asks the coach for its long think. */
export function thinksLong(req: Request): boolean {
  return normalise(queryOf(req, ['think']).think ?? '') === 'long';
}

/** Adds a game's addresses for the verdict, and for the move that lost. */
export function verdictRoutes(router: Router, game: Game, services: Services): void {
  const { solver } = services;

  router.get(`/${game.name}/verdict`, async (req, res) => {
    const puzzle = await puzzleOf(req, res, game, solver);
    const { moves, positions } = lineOf(req, puzzle);
    const position = positions[moves.length];
    const selected = countOf(req, 'selected', position.length) ?? 0;
    const wasLong = thinksLong(req);
    const { viewer } = await tryLoadVisitor(req, res, services);
    // The long think is for the verdict. The fewest pegs get no more than their usual time.
    if (wasLong) await solver.ask(puzzle, LONG_MS, abortSignalOf(res))(position, 'verdict');
    const ask = solver.ask(puzzle, VERDICT_MS, abortSignalOf(res));
    const known = await searchAdvice(ask, puzzle, position, selected);
    sendHtml(req, res, verdictHtml(viewer, { puzzle, moves, position, selected, wasLong }, known));
  });

  router.get(`/${game.name}/mistake`, async (req, res) => {
    const puzzle = await puzzleOf(req, res, game, solver);
    const line = lineOf(req, puzzle);
    const cursor = countOf(req, 'step', line.moves.length) ?? 0;
    const { viewer } = await tryLoadVisitor(req, res, services);
    const mistake = mistakeOf(await solver.review(puzzle, line, abortSignalOf(res)));
    if (mistake) sendHtml(req, res, mistakeHtml(viewer, puzzle, line, cursor, mistake));
    else res.status(204).set('Cache-Control', 'no-store').end();
  });
}
