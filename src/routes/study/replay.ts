/**
 * Replays: of a finished game, a shared one or a solution. The address carries all of it.
 * @module
 */
import { truncateLine } from '../../engine/core/line';
import type { GameName } from '../../engine/games/names';
import type { Command } from '../../engine/play/command';
import { unlessFailed } from '../../solving/failure';
import { playUrl } from '../../views/links';
import { endsLost, replayHtml, replayPage, stepUrl } from '../../views/study/replay/page';
import type { Routes } from '../http/context';
import { replayOf, stepBefore } from './address';
import { redirect, sendHtml, sendPage } from '../http/reply';
import { formOf, wantsFragment } from '../http/request';
import { runCommand } from '../play/press';
import type { Services } from '../services';

/** Adds a game's replay page, and taking a replay over. */
export function replayRoutes(router: Routes, game: GameName, services: Services): void {
  const { solver } = services;
  const path = `/${game}/replay`;

  router.get(path, async (ctx) => {
    const replay = await replayOf(ctx, game);
    const { puzzle, line, step } = replay;
    const { player, viewer } = await ctx.tryVisitor();
    const own = await player?.games.open(puzzle).catch(() => undefined);
    const hasOwn = Boolean(own?.current.line.moves.length);

    const context = {
      replaces: hasOwn,
      atRisk: hasOwn ? undefined : await player?.games.nextToEvict().catch(() => undefined),
      review: endsLost(replay)
        ? await unlessFailed(solver.review(puzzle, line, ctx.caller))
        : undefined,
      cameFrom: stepBefore(ctx, replay),
    };
    if (!wantsFragment(ctx)) return sendPage(ctx, replayPage(viewer, replay, context));
    ctx.res.set('HX-Replace-Url', viewer.url(stepUrl(replay, step)));
    sendHtml(ctx, replayHtml(viewer, replay, context));
  });

  router.post(path, async (ctx) => {
    const { puzzle, line, step, solutionFrom } = await replayOf(ctx, game);
    const helped = solutionFrom !== undefined || formOf(ctx, ['help']).help !== undefined;
    const command: Command = { type: 'takeOver', line: truncateLine(line, step), helped };
    await ctx.updatePlayer((player) => runCommand(player, puzzle, command));
    redirect(ctx, `${playUrl(puzzle)}#board`);
  });
}
