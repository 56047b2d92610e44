/**
 * A replay for a frame on another site. It is the same for everyone, and changes nothing.
 *
 * @module
 */
import type { ErrorRequestHandler, RequestHandler, Router } from 'express';
import type { GameName } from '../../engine/games/names';
import { embedHtml, embedPage, embedProblemPage } from '../../views/study/replay/embed';
import { languageAskedFor } from '../http/language';
import { replayOf, stepBefore } from './address';
import { sendHtml } from '../http/reply';
import { wantsFragment } from '../http/request';
import { viewerOf } from '../http/visitor';
import { toHttpError } from '../middleware/errors';
import { allowFraming } from '../middleware/guards';
import type { Services } from '../services';

/** Not even the language or the time zone comes from a cookie. */
const ignoreCookies: RequestHandler = (req, _res, next) => {
  delete req.headers.cookie;
  next();
};

/** Adds a game's embedded replay. */
export function embedRoutes(router: Router, game: GameName, services: Services): void {
  const show: RequestHandler = async (req, res) => {
    const replay = await replayOf(req, res, game, services.solver);
    const viewer = viewerOf(req, services);
    const context = { cameFrom: stepBefore(req, replay), askedFor: languageAskedFor(req) };
    const render = wantsFragment(req) ? embedHtml : embedPage;
    sendHtml(req, res, render(viewer, replay, context));
  };
  // The site's error page has a script that sets a cookie, and controls that must not be framed.
  const refuse: ErrorRequestHandler = (error, req, res, next) => {
    if (res.headersSent || res.closed) return next(error);
    const { status, reason } = toHttpError(error, req);
    if (status >= 500) services.log.error({ err: error, path: req.path }, 'A request failed');
    const viewer = viewerOf(req, services);
    sendHtml(req, res.status(status), embedProblemPage(viewer, viewer.say(reason)));
  };
  router.get(`/${game}/embed`, ignoreCookies, allowFraming, show, refuse);
}
