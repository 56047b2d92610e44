/**
 * The page that shows why a peg position cannot be won.
 * @module
 */
import type { Request, Router } from 'express';
import { withRunTime } from '../../../solving/pool';
import { SOLUTION_MS, VERDICT_MS } from '../../../solving/solver';
import { whyPage } from '../../../views/games/pegs/why/page';
import { lineOf } from '../../http/puzzle';
import { sendPage } from '../../http/reply';
import { abortSignalOf, queryOf } from '../../http/request';
import { loadVisitor } from '../../http/visitor';
import type { Services } from '../../services';
import { pegPuzzleOf, searchPegs } from './searches';

/** The pages that link here, none of which changes a game when it is opened. */
const SOURCES = /^\/(pegs(\/(daily|replay|edit|analyse))?)?(\?|$)/;

/** The page of this site that the player came from: the address's `back`, or else the referrer. */
function sourceOf(req: Request): string | undefined {
  const site = `${req.host}${req.baseUrl}`;
  const referrer = req.get('Referer')?.replace(/^https?:\/\//, '');
  const referringPath = referrer?.startsWith(site) ? referrer.slice(site.length) : undefined;
  const path = queryOf(req, ['back']).back ?? referringPath;
  return path && SOURCES.test(path) ? path : undefined;
}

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
    sendPage(req, res, viewer, whyPage(viewer, puzzle, line, verdict, proof, sourceOf(req)));
  });
}
