/**
 * The page that shows why a peg position cannot be won.
 * @module
 */
import type { Router } from 'express';
import { withRunTime } from '../../../solving/pool';
import { SOLUTION_MS, VERDICT_MS } from '../../../solving/solver';
import { whyPage } from '../../../views/games/pegs/why/page';
import { lineOf } from '../../http/puzzle';
import { sendPage } from '../../http/reply';
import { abortSignalOf } from '../../http/request';
import { loadVisitor } from '../../http/visitor';
import type { Services } from '../../services';
import { pegPuzzleOf, searchPegs } from './searches';

/** Adds `GET /pegs/why`. */
export function whyRoutes(router: Router, services: Services): void {
  const { solver } = services;
  router.get('/pegs/why', async (req, res) => {
    const { viewer } = await loadVisitor(req, res, services);
    const puzzle = await pegPuzzleOf(req, res, solver);
    const line = lineOf(req, puzzle);
    const position = line.positions[line.moves.length];
    const signal = abortSignalOf(res);
    const { verdict } = await solver.analyser(puzzle, VERDICT_MS, signal)(position, 'verdict');
    const proof =
      verdict === 'winnable'
        ? undefined
        : await searchPegs(solver, 'proof', puzzle, position, withRunTime(SOLUTION_MS, signal));
    sendPage(req, res, viewer, whyPage(viewer, puzzle, line, verdict, proof));
  });
}
