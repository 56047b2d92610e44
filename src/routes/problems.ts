/**
 * Turns every error into a page or a message that names its cause, and never shows a stack.
 * @module
 */
import type { ErrorRequestHandler, Request, RequestHandler } from 'express';
import type { Game, Params } from '../engine/game';
import { GAMES } from '../engine/games';
import { NewerFormat } from '../sessions/format';
import { StoreFailure } from '../sessions/players';
import { pickerView } from '../views/play';
import { freshId } from '../views/verdict';
import { TOO_LARGE } from './guards';
import type { Parts } from './parts';
import { sendHtml } from './reply';
import { Problem, puzzleParams, wantsFragment } from './request';

const TITLES: Record<number, string> = {
  404: 'There is no such page',
  429: 'One moment, please',
  500: 'Something went wrong',
  503: 'Saving is unavailable',
};

function explain(error: unknown, req: Request): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof NewerFormat) {
    return new Problem(
      409,
      'A newer release saved your games, so this server cannot open them. They are untouched.',
    );
  }
  if (error instanceof StoreFailure) {
    return new Problem(
      503,
      req.method === 'POST'
        ? 'Your move was not saved, so it is not confirmed. Please try again in a moment.'
        : 'Your games cannot be reached just now, and moves are not saved. Please try again soon.',
    );
  }
  // Express and its body reader mark the errors that are the sender's.
  const status = (error as { status?: number } | undefined)?.status ?? 500;
  if (status === 413) return new Problem(413, TOO_LARGE);
  if (status < 500) return new Problem(status, 'That request could not be read.');
  return new Problem(500, 'The server failed, so that was not confirmed. Please try again.');
}

/** The address may be the very thing that is wrong. */
function paramsIfAny(req: Request, game: Game): Params {
  try {
    return puzzleParams(req, game);
  } catch {
    return {};
  }
}

/** The end of the routes. */
export const notFound: RequestHandler = () => {
  throw new Problem(404, 'Nothing is at this address. It may be mistyped or cut off.');
};

/** The error handler. */
export function showProblem({ views, log }: Parts): ErrorRequestHandler {
  return (error, req, res, next) => {
    if (res.headersSent) return next(error);
    const { status, message: text } = explain(error, req);
    if (status >= 500)
      log.error({ err: error, method: req.method, path: req.path }, 'A request failed');
    res.status(status);

    if (wantsFragment(req)) {
      // Only the message is swapped, so the board stays as it was.
      const message = { text, refused: true, id: freshId(), swapped: true };
      return sendHtml(req, res, views.render('message', message));
    }
    const named = GAMES.find(({ name }) => req.path.toLowerCase().split('/')[1] === name);
    const game = named ?? GAMES[0];
    const isAboutAddress = req.method !== 'POST' && (status === 400 || status === 404);
    const query = status === 414 ? '' : (/\?.*/.exec(req.url)?.[0] ?? '');
    const page = {
      title: TITLES[status] ?? 'That did not work',
      text,
      game: game.name,
      backUrl: !isAboutAddress && `/${game.name}${query}`,
      picker: named && isAboutAddress && pickerView(game, undefined, paramsIfAny(req, game)),
    };
    sendHtml(req, res, views.page('problem', page));
  };
}
