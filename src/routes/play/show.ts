/**
 * Sends a game as a whole page, or as the fragment that htmx swaps in.
 * @module
 */
import type { Request, Response } from 'express';
import { defaultPuzzle } from '../../engine/games';
import { HOME_GAME } from '../../engine/games/names';
import { type Play, withRefusal } from '../../engine/play/play';
import type { Player } from '../../players/player';
import { playUrl } from '../../views/links';
import { liveHtml } from '../../views/play/live';
import { playPage } from '../../views/play/page';
import { triesHtml } from '../../views/play/tries';
import { deviceOf, SIGNED_OUT } from '../http/player';
import { sendHtml, sendPage } from '../http/reply';
import { abortSignalOf, thinksLong, wantsFragment } from '../http/request';
import { viewerOf } from '../http/visitor';
import type { Services } from '../services';
import { analyseStart, panelsOf, type RenderContext } from './panels';
import type { StaleReason } from './press';
import { stampFor } from './stamp';

/** The game with the reason that a press did not act. That is for one reply, and is not saved. */
export function withStaleReason(play: Play, reason?: StaleReason): Play {
  return reason ? withRefusal(play, { kind: `stale.${reason}` }) : play;
}

/** Sends a game. `before` is what the page showed until now, if a press changed it. */
export async function sendGame(
  req: Request,
  res: Response,
  services: Services,
  player: Player,
  play: Play,
  before?: Play,
): Promise<void> {
  if (!before && deviceOf(req)?.isSignedOut) play = withRefusal(play, SIGNED_OUT);
  const { puzzle } = play;
  const viewer = viewerOf(req, services, player);
  const isPage = !wantsFragment(req);
  const context: RenderContext = {
    player,
    viewer,
    solver: services.solver,
    now: services.now(),
    signal: () => abortSignalOf(res),
    isPage,
    thinksLong: isPage && thinksLong(req),
  };
  const start = await analyseStart(context, play);
  const stamp = stampFor(play, viewer.preferences.coach);
  const data = { play, before, stamp, panels: await panelsOf(context, play, start) };
  if (isPage) {
    const isHome = req.path === '/' && puzzle.query === defaultPuzzle(HOME_GAME).query;
    return sendPage(req, res, viewer, playPage(viewer, data, isHome, start));
  }
  // After midnight, a reload of /GAME/daily would bring another puzzle.
  if (puzzle.daily && puzzle.daily !== viewer.today)
    res.set('HX-Replace-Url', viewer.url(playUrl(puzzle)));
  // The earlier tries are long and seldom change, so they are sent only when they may have.
  const tries =
    play.earlier === before?.earlier
      ? ''
      : `<div id="tries" hx-swap-oob="outerMorph">${triesHtml(viewer, play, stamp)}</div>`;
  sendHtml(req, res, liveHtml(viewer, data) + tries);
}
