/**
 * Turns every error into a page or a message that names its cause, and never shows a stack.
 * @module
 */
import type { ErrorRequestHandler, Request, RequestHandler } from 'express';
import type { Message } from '../../engine/core/message';
import { GAMES } from '../../engine/games';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { NewerFormat, StoreFailure } from '../../players/errors';
import { lastGameUrl } from '../../views/layout';
import { playUrl } from '../../views/links';
import { messageView } from '../../views/parts/message';
import { errorPage } from '../../views/site';
import type { Viewer } from '../../views/viewer';
import { sendHtml, sendPage } from '../http/reply';
import { HttpError, puzzleRequestOf, wantsFragment } from '../http/request';
import { tryLoadVisitor, viewerOf } from '../http/visitor';
import type { Services } from '../services';
import { TOO_LARGE } from './guards';

const TITLES: Partial<Record<number, Message['kind']>> = {
  404: 'problem.notFoundTitle',
  429: 'problem.waitTitle',
  500: 'problem.failedTitle',
  503: 'problem.unsavedTitle',
};

function explain(error: unknown, req: Request): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof NewerFormat) return new HttpError(409, { kind: 'problem.newer' });
  if (error instanceof StoreFailure) {
    const kind = req.method === 'POST' ? 'problem.unsaved' : 'problem.unreachable';
    return new HttpError(503, { kind });
  }
  // Express and its body reader mark the errors that are the sender's.
  const status = (error as { status?: number } | undefined)?.status ?? 500;
  if (status === 413) return new HttpError(413, TOO_LARGE);
  if (status < 500) return new HttpError(status, { kind: 'problem.unreadable' });
  return new HttpError(500, { kind: 'problem.failed' });
}

/** The puzzle that the address names, if it names one; else the game that the player was in. */
function wayBack(req: Request, viewer: Viewer, game: GameName): string {
  try {
    const wanted = puzzleRequestOf(req, GAMES[game]);
    if ('puzzle' in wanted && req.url.includes('?')) return playUrl(wanted.puzzle);
  } catch {
    // The address is the very thing that is wrong.
  }
  return lastGameUrl(viewer, game);
}

/** The end of the routes. */
export const notFound: RequestHandler = () => {
  throw new HttpError(404, { kind: 'problem.notFound' });
};

/** The error handler. */
export function errorHandler(services: Services): ErrorRequestHandler {
  return async (error, req, res, next) => {
    if (res.headersSent) return next(error);
    if (res.closed && error?.name === 'AbortError') return;
    const { status, fact } = explain(error, req);
    if (status >= 500) {
      services.log.error({ err: error, method: req.method, path: req.path }, 'A request failed');
    }
    // Only a wrong address is worth a look at the store, to find the way back.
    const isAstray = req.method === 'GET' && (status === 400 || status === 404);
    const viewer = isAstray
      ? (await tryLoadVisitor(req, res, services)).viewer
      : viewerOf(req, services);
    const text = viewer.say(fact);
    res.status(status);

    if (wantsFragment(req)) {
      // Only the message is swapped, so the board stays as it was.
      const message = { ...messageView(text, true), alone: true };
      return sendHtml(req, res, viewer.partial('parts/message', message));
    }
    const path = req.path.slice(services.views.basePath.length).toLowerCase();
    const game = GAME_NAMES.find((name) => path.split('/')[1] === name) ?? 'pegs';
    const grid = new URLSearchParams(req.url.split('?')[1]).get('grid') ?? undefined;
    const page = errorPage(viewer, {
      title: viewer.t(TITLES[status] ?? 'problem.title'),
      text,
      backUrl: status === 414 ? `/${game}` : wayBack(req, viewer, game),
      grid: isAstray && game === 'tiles' ? grid : undefined,
    });
    sendPage(req, res, viewer, page);
  };
}
