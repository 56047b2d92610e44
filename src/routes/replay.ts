/**
 * Replays: of a finished game, a shared one or a solution. The address carries all of it.
 * @module
 */
import type { Express, Request, Response } from 'express';
import { outcomeOf, type Game, type Puzzle } from '../engine/game';
import { upTo } from '../engine/line';
import { takeOver } from '../engine/play';
import { playUrl } from '../views/links';
import { replayView, type Replay } from '../views/replay';
import type { Parts } from './parts';
import { leadTo, sendHtml } from './reply';
import { countOf, formOf, lineOf, originOf, puzzleOf, wantsFragment } from './request';

function replayOf(req: Request, game: Game): Replay {
  const { puzzle } = puzzleOf(req, game);
  const line = lineOf(req, puzzle);
  const last = line.moves.length;
  const step = countOf(req, 'step', last) ?? 0;
  return { puzzle, line, step, solutionFrom: countOf(req, 'solution', last) };
}

/** The step that the page showed, if htmx's Back or Next was pressed on it. */
function stepBefore(req: Request, { line, step }: Replay): number | undefined {
  const source = req.get('HX-Source');
  if (source === 'a#next' && step > 0) return step - 1;
  return source === 'a#prev' && step < line.moves.length ? step + 1 : undefined;
}

/** Adds a game's replay page, and taking a replay over. */
export function addReplayRoutes(app: Express, game: Game, { players, solver, views }: Parts): void {
  const path = `/${game.name}/replay`;

  /** A replay opens even while games cannot be read; taking it over would then fail anyway. */
  function hasOwnGame(req: Request, res: Response, puzzle: Puzzle): Promise<boolean> {
    return players.read(req, res).then(
      (player) => player.open(puzzle).line.moves.length > 0,
      () => false,
    );
  }

  app.get(path, async (req, res) => {
    const replay = replayOf(req, game);
    const { puzzle, line } = replay;
    const isLost = outcomeOf(puzzle.rules, line.positions[line.moves.length]) === 'lost';
    const data = replayView(replay, {
      origin: originOf(req),
      replaces: await hasOwnGame(req, res, puzzle),
      review: isLost ? await solver.review(puzzle, line) : undefined,
      cameFrom: stepBefore(req, replay),
    });
    sendHtml(
      req,
      res,
      wantsFragment(req) ? views.render('reel', data) : views.page('replay', data),
    );
  });

  app.post(path, async (req, res) => {
    const { puzzle, line, step, solutionFrom } = replayOf(req, game);
    const helped = solutionFrom !== undefined || formOf(req, ['help']).help !== undefined;
    await players.update(req, res, (player) => {
      player.keep(takeOver(player.open(puzzle), upTo(line, step), helped));
    });
    leadTo(req, res, `${playUrl(puzzle)}#board`);
  });
}
