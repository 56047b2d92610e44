/**
 * Turns every error into a page or a message that names its cause, and never shows a stack.
 * @module
 */
import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { MessageKey } from '../../engine/core/message';
import { GAME_NAMES, type GameName, HOME_GAME } from '../../engine/games/names';
import { NewerFormat, StoreFailure } from '../../players/errors';
import { PlayerFull } from '../../players/quota';
import { Overloaded } from '../../threads/errors';
import { GAME_VIEWS } from '../../views/games';
import { cardAgainUrl } from '../../views/groups/links';
import { cardAgainPage } from '../../views/groups/joining';
import { lastGameUrl } from '../../views/site/layout';
import { playUrl } from '../../views/links';
import { messageView } from '../../views/parts/message';
import { errorPage } from '../../views/site/pages';
import { otherPlayerPage } from '../../views/you/subpages';
import { contextOf, type Context } from '../http/context';
import { puzzleRequestOf } from '../http/puzzle';
import { sendHtml, sendPage, sendText } from '../http/reply';
import { CardNeeded, HttpError, OtherPlayer, wantsFragment } from '../http/request';
import { TOO_LARGE } from './guards';

const TITLES: Partial<Record<number, MessageKey>> = {
  404: 'problem.notFoundTitle',
  429: 'problem.waitTitle',
  500: 'problem.failedTitle',
  503: 'problem.unsavedTitle',
};

/** The status and the message with which to report an error. */
export function toHttpError(error: unknown, ctx: Context): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof Overloaded) return new HttpError(503, { kind: 'problem.busy' });
  if (error instanceof NewerFormat) return new HttpError(409, { kind: 'problem.newer' });
  if (error instanceof PlayerFull) {
    return new HttpError(413, { kind: 'quota.player', most: error.megabytes });
  }
  if (error instanceof StoreFailure) {
    const kind = ctx.req.method === 'POST' ? 'problem.unsaved' : 'problem.unreachable';
    return new HttpError(503, { kind });
  }
  // Express and its body parser put a 4xx status on errors that the client caused.
  const status = (error as { status?: number } | undefined)?.status ?? 500;
  if (status === 413) return new HttpError(413, TOO_LARGE);
  if (status < 500) return new HttpError(status, { kind: 'problem.unreadable' });
  return new HttpError(500, { kind: 'problem.failed' });
}

/** The puzzle that the address names, if it names one; else the game that the player was in. */
function backUrlOf(ctx: Context, game: GameName): string {
  try {
    const request = puzzleRequestOf(ctx, game);
    if ('puzzle' in request && ctx.req.url.includes('?')) return playUrl(request.puzzle);
  } catch {
    // The address itself is what was wrong.
  }
  return lastGameUrl(ctx.viewer, game);
}

/** The end of the routes. */
export const notFound: RequestHandler = () => {
  throw new HttpError(404, { kind: 'problem.notFound' });
};

/** The error handler. */
export const errorHandler: ErrorRequestHandler = async (error, req, res, next) => {
  if (res.headersSent) return next(error);
  if (res.closed && error?.name === 'AbortError') return;
  const ctx = contextOf(req);
  const { log, views } = ctx.services;
  const { status, reason } = toHttpError(error, ctx);
  if (status >= 500)
    log.error({ err: error, method: req.method, path: req.path }, 'A request failed');
  const isBusy = error instanceof Overloaded;
  if (isBusy) res.set('Retry-After', '30');
  res.status(status);

  if (ctx.repliesInJson) {
    return sendText(ctx, 'application/json', JSON.stringify({ error: ctx.viewer.say(reason) }));
  }
  if (wantsFragment(ctx)) {
    if (error instanceof CardNeeded)
      res.set('HX-Redirect', ctx.viewer.url(cardAgainUrl(error.back)));
    // Only the message is swapped, so the board stays as it was.
    const message = { ...messageView(ctx.viewer.say(reason), true), alone: true };
    return sendHtml(ctx, ctx.viewer.partial('parts/message', message));
  }
  // These two pages name the present player, and link to their last game.
  const isOtherPlayer = error instanceof OtherPlayer;
  const isWrongAddress = req.method === 'GET' && (status === 400 || status === 404);
  ctx.ignoreTag();
  const { viewer } = isOtherPlayer || isWrongAddress ? await ctx.tryVisitor() : ctx;
  if (error instanceof CardNeeded) return sendPage(ctx, cardAgainPage(viewer, error.back));
  const text = viewer.say(reason);
  const path = req.path.slice(views.basePath.length).toLowerCase();
  const game = GAME_NAMES.find((name) => path.split('/')[1] === name) ?? HOME_GAME;
  const backUrl = status === 414 ? `/${game}` : backUrlOf(ctx, game);
  if (isOtherPlayer) return sendPage(ctx, otherPlayerPage(viewer, text, backUrl));
  const query = new URLSearchParams(req.url.split('?')[1]);
  const correctionForm = (isWrongAddress && GAME_VIEWS[game].correctionForm?.(viewer, query)) || '';
  const title = viewer.t(TITLES[isBusy ? 429 : status] ?? 'problem.title');
  sendPage(ctx, errorPage(viewer, { title, text, backUrl, correctionForm }));
};
