/**
 * Turns every error into a page or a message that names its cause, and never shows a stack.
 * @module
 */
import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { MessageKey } from '../../engine/core/message';
import { GAME_NAMES, type GameName, HOME_GAME } from '../../engine/games/names';
import { NewerFormat, StoreFailure } from '../../players/errors';
import { PlayerFull } from '../../players/quota';
import { SolverBusy } from '../../solving/failure';
import { GAME_VIEWS } from '../../views/games';
import { lastGameUrl } from '../../views/site/layout';
import { playUrl } from '../../views/links';
import { messageView } from '../../views/parts/message';
import { errorPage } from '../../views/site/pages';
import type { Viewer } from '../../views/viewer';
import { contextOf, type Context } from '../http/context';
import { puzzleRequestOf } from '../http/puzzle';
import { sendHtml, sendPage } from '../http/reply';
import { HttpError, wantsFragment } from '../http/request';
import type { Services } from '../services';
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
  if (error instanceof SolverBusy) return new HttpError(503, { kind: 'problem.busy' });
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
function backUrlOf(ctx: Context, viewer: Viewer, game: GameName): string {
  try {
    const request = puzzleRequestOf(ctx, game);
    if ('puzzle' in request && ctx.req.url.includes('?')) return playUrl(request.puzzle);
  } catch {
    // The address itself is what was wrong.
  }
  return lastGameUrl(viewer, game);
}

/** The end of the routes. */
export const notFound: RequestHandler = () => {
  throw new HttpError(404, { kind: 'problem.notFound' });
};

/** The error handler. */
export function errorHandler(services: Services): ErrorRequestHandler {
  return async (error, req, _res, next) => {
    const ctx = contextOf(req);
    if (ctx.res.headersSent) return next(error);
    if (ctx.res.closed && error?.name === 'AbortError') return;
    const { status, reason } = toHttpError(error, ctx);
    if (status >= 500) {
      services.log.error(
        { err: error, method: ctx.req.method, path: ctx.req.path },
        'A request failed',
      );
    }
    // After a wrong address, the player is loaded so that the page can link to their last game.
    const isWrongAddress =
      ctx.req.method === 'GET' && !wantsFragment(ctx) && (status === 400 || status === 404);
    if (isWrongAddress) await ctx.tryVisitor();
    const { viewer } = ctx;
    const text = viewer.say(reason);
    const isBusy = error instanceof SolverBusy;
    if (isBusy) ctx.res.set('Retry-After', '30');
    ctx.res.status(status);

    if (wantsFragment(ctx)) {
      // Only the message is swapped, so the board stays as it was.
      const message = { ...messageView(text, true), alone: true };
      return sendHtml(ctx, viewer.partial('parts/message', message));
    }
    const path = ctx.req.path.slice(services.views.basePath.length).toLowerCase();
    const game = GAME_NAMES.find((name) => path.split('/')[1] === name) ?? HOME_GAME;
    const query = new URLSearchParams(ctx.req.url.split('?')[1]);
    const page = errorPage(viewer, {
      title: viewer.t(isBusy ? 'problem.waitTitle' : (TITLES[status] ?? 'problem.title')),
      text,
      backUrl: status === 414 ? `/${game}` : backUrlOf(ctx, viewer, game),
      correctionForm: (isWrongAddress && GAME_VIEWS[game].correctionForm?.(viewer, query)) || '',
    });
    sendPage(ctx, page);
  };
}
