/**
 * The page that shows why a peg position cannot be won.
 * @module
 */
import type { Router } from 'express';
import type { PegPuzzle } from '../../../engine/core/puzzle';
import { GAMES } from '../../../engine/games';
import { VERDICT_MS } from '../../../solving/solver';
import { whyPage } from '../../../views/games/pegs/why/page';
import { sendPage } from '../../http/reply';
import { abortSignalOf, lineOf, puzzleOf } from '../../http/request';
import { loadVisitor } from '../../http/visitor';
import type { Services } from '../../services';

/** Adds `GET /pegs/why`. */
export function whyRoutes(router: Router, services: Services): void {
  const { solver } = services;
  router.get('/pegs/why', async (req, res) => {
    const { viewer } = await loadVisitor(req, res, services);
    const puzzle = (await puzzleOf(req, res, GAMES.pegs, solver)) as PegPuzzle;
    const line = lineOf(req, puzzle);
    const position = line.positions[line.moves.length];
    const signal = abortSignalOf(res);
    const { verdict } = await solver.ask(puzzle, VERDICT_MS, signal)(position, 'verdict');
    const proof =
      verdict === 'winnable' ? undefined : await solver.explain(puzzle, position, signal);
    sendPage(req, res, viewer, whyPage(viewer, puzzle, line, verdict, proof));
  });
}
