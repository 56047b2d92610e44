/**
 * Replays: of a finished game, a shared one or a solution. The address carries all of it.
 * @module
 */
import type { Router } from 'express';
import { truncateLine } from '../../engine/core/line';
import type { GameName } from '../../engine/games/names';
import type { Command } from '../../engine/play/command';
import { unlessFailed } from '../../solving/failure';
import { playUrl } from '../../views/links';
import { endsLost, replayHtml, replayPage, stepUrl } from '../../views/study/replay/page';
import { updatePlayer } from '../http/player';
import { replayOf, stepBefore } from './address';
import { redirect, sendHtml, sendPage } from '../http/reply';
import { abortSignalOf, formOf, wantsFragment } from '../http/request';
import { tryLoadVisitor } from '../http/visitor';
import { runCommand } from '../play/press';
import type { Services } from '../services';

/** Adds a game's replay page, and taking a replay over. */
export function replayRoutes(router: Router, game: GameName, services: Services): void {
  const { solver } = services;
  const path = `/${game}/replay`;

  router.get(path, async (req, res) => {
    const replay = await replayOf(req, res, game, solver);
    const { puzzle, line, step } = replay;
    const { player, viewer } = await tryLoadVisitor(req, res, services);
    const own = await player?.games.open(puzzle).catch(() => undefined);
    const hasOwn = Boolean(own?.current.line.moves.length);

    const context = {
      replaces: hasOwn,
      atRisk: hasOwn ? undefined : await player?.games.nextToEvict().catch(() => undefined),
      review: endsLost(replay)
        ? await unlessFailed(solver.review(puzzle, line, abortSignalOf(res)))
        : undefined,
      cameFrom: stepBefore(req, replay),
    };
    if (!wantsFragment(req)) return sendPage(req, res, viewer, replayPage(viewer, replay, context));
    res.set('HX-Replace-Url', viewer.url(stepUrl(replay, step)));
    sendHtml(req, res, replayHtml(viewer, replay, context));
  });

  router.post(path, async (req, res) => {
    const { puzzle, line, step, solutionFrom } = await replayOf(req, res, game, solver);
    const helped = solutionFrom !== undefined || formOf(req, ['help']).help !== undefined;
    const command: Command = { type: 'takeOver', line: truncateLine(line, step), helped };
    await updatePlayer(req, res, services, (player) => runCommand(player, puzzle, command));
    redirect(req, res, `${playUrl(puzzle)}#board`);
  });
}
