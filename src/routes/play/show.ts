/**
 * Sends a game as a whole page, as the fragment that htmx swaps in, or as a snapshot.
 * @module
 */
import { defaultPuzzle } from '../../engine/games';
import { HOME_GAME } from '../../engine/games/names';
import { type Play, withRefusal } from '../../engine/play/play';
import { motionBetween } from '../../views/board/motion';
import { playUrl } from '../../views/links';
import { liveHtml } from '../../views/play/live';
import { playPage } from '../../views/play/page';
import { snapshotJson } from '../../views/play/snapshot';
import { triesUpdateHtml } from '../../views/play/tries';
import type { Context } from '../http/context';
import { SIGNED_OUT } from '../http/player';
import { sendHtml, sendPage, sendText } from '../http/reply';
import { thinksLong, wantsFragment, wantsSnapshot } from '../http/request';
import { analyseStart, panelsOf, type RenderContext } from './panels';
import type { PressResult, StaleReason } from './press';
import { stampFor } from './stamp';

/** The game with the reason that a press did not act. That is for one reply, and is not saved. */
export function withStaleReason(play: Play, reason?: StaleReason): Play {
  return reason ? withRefusal(play, { kind: `stale.${reason}` }) : play;
}

/** Sends a game. `before` is what the page showed until now, if a press changed it. */
export async function sendGame(
  ctx: Context,
  play: Play,
  { before, hasConflict }: Partial<PressResult> = {},
): Promise<void> {
  if (!before && (await ctx.device()).isSignedOut) play = withRefusal(play, SIGNED_OUT);
  const { puzzle } = play;
  const { player, viewer } = await ctx.visitor();
  const isPage = !wantsFragment(ctx);
  const context: RenderContext = {
    player,
    viewer,
    solver: ctx.services.solver,
    now: ctx.services.now(),
    caller: () => ctx.caller,
    isPage,
    thinksLong: isPage && thinksLong(ctx),
  };
  const start = await analyseStart(context, play);
  const stamp = stampFor(play, viewer.preferences.coach);
  const motion = before && motionBetween(before, play);
  const data = { play, motion, stamp, panels: await panelsOf(context, play, start) };
  // The earlier tries are long and seldom change, so they are sent only when they may have.
  const tries =
    isPage || play.earlier === before?.earlier ? '' : triesUpdateHtml(viewer, play, stamp);
  const snapshot = async (): Promise<string> =>
    snapshotJson(viewer, data, {
      time: context.now,
      applied: await player.games.lastApplied(puzzle),
      hasConflict,
      tries,
    });
  if (isPage) {
    const isHome = ctx.req.path === '/' && puzzle.query === defaultPuzzle(HOME_GAME).query;
    return sendPage(ctx, playPage(viewer, { ...data, snapshot: await snapshot() }, isHome, start));
  }
  // After midnight, a reload of /GAME/daily would bring another puzzle.
  if (puzzle.daily && puzzle.daily !== viewer.today)
    ctx.res.set('HX-Replace-Url', viewer.url(playUrl(puzzle)));
  if (wantsSnapshot(ctx)) {
    ctx.res.set('HX-Snapshot', 'true');
    return sendText(ctx, 'application/json', await snapshot());
  }

  sendHtml(ctx, liveHtml(viewer, data) + tries);
}
