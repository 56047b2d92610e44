/**
 * Replays: of a finished game, a shared one or a solution. The address carries all of it.
 * @module
 */
import type { Request, Response, Router } from 'express';
import { outcomeOf, type Game } from '../../engine/core/game';
import { truncateLine } from '../../engine/core/line';
import { takeOver } from '../../engine/play/tries';
import { playUrl } from '../../views/links';
import { replayHtml, replayPage, stepUrl, type Replay } from '../../views/replay';
import { updatePlayer } from '../http/player';
import { redirect, sendHtml, sendPage } from '../http/reply';
import { abortSignalOf, countOf, formOf, lineOf, puzzleOf, wantsFragment } from '../http/request';
import { tryLoadVisitor } from '../http/visitor';
import type { Services } from '../services';

/** The step that the page showed, if htmx's Back or Next was pressed on it. */
function stepBefore(req: Request, { line, step }: Replay): number | undefined {
  const source = req.get('HX-Source');
  if (source === 'a#next' && step > 0) return step - 1;
  return source === 'a#prev' && step < line.moves.length ? step + 1 : undefined;
}

/** Adds a game's replay page, and taking a replay over. */
export function replayRoutes(router: Router, game: Game, services: Services): void {
  const { solver } = services;
  const path = `/${game.name}/replay`;

  async function replayOf(req: Request, res: Response): Promise<Replay> {
    const puzzle = await puzzleOf(req, res, game, solver);
    const line = lineOf(req, puzzle);
    const last = line.moves.length;
    const step = countOf(req, 'step', last) ?? 0;
    return { puzzle, line, step, solutionFrom: countOf(req, 'solution', last) };
  }

  router.get(path, async (req, res) => {
    const replay = await replayOf(req, res);
    const { puzzle, line, step } = replay;
    const { player, viewer } = await tryLoadVisitor(req, res, services);
    const own = await player?.games.open(puzzle).catch(() => undefined);
    const hasOwn = Boolean(own?.current.line.moves.length);
    const isLost = outcomeOf(puzzle.rules, line.positions[line.moves.length]) === 'lost';
    const context = {
      replaces: hasOwn,
      atRisk: hasOwn ? undefined : await player?.games.nextToEvict().catch(() => undefined),
      review: isLost ? await solver.review(puzzle, line, abortSignalOf(res)) : undefined,
      cameFrom: stepBefore(req, replay),
    };
    if (!wantsFragment(req)) return sendPage(req, res, viewer, replayPage(viewer, replay, context));
    res.set('HX-Replace-Url', viewer.url(stepUrl(replay, step)));
    sendHtml(req, res, replayHtml(viewer, replay, context));
  });

  router.post(path, async (req, res) => {
    const { puzzle, line, step, solutionFrom } = await replayOf(req, res);
    const helped = solutionFrom !== undefined || formOf(req, ['help']).help !== undefined;
    await updatePlayer(req, res, services, async (player) => {
      await player.games.save(
        takeOver(await player.games.open(puzzle), truncateLine(line, step), helped),
      );
    });
    redirect(req, res, `${playUrl(puzzle)}#board`);
  });
}
