/**
 * A replay for a frame on another site. It is the same for everyone, and changes nothing.
 *
 * @module
 */
import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { GameName } from '../../engine/games/names';
import { newPlay } from '../../engine/play/play';
import { embedHtml, embedPage, embedProblemPage } from '../../views/study/replay/embed';
import { contextOf, type Routes } from '../http/context';
import { languageAskedFor } from '../http/language';
import { puzzleOf } from '../http/puzzle';
import { sendHtml } from '../http/reply';
import { wantsFragment } from '../http/request';
import { toHttpError } from '../middleware/errors';
import { allowFraming } from '../middleware/guards';
import { ignoreCookies } from '../middleware/session';
import { replayOf } from './replay';

/** Adds a game's embedded replay. */
export function embedRoutes(router: Routes, game: GameName): void {
  const show: RequestHandler = async (req) => {
    const ctx = contextOf(req);
    const replay = replayOf(ctx, newPlay(await puzzleOf(ctx, game)));
    const embedded = { ...replay, page: 'embed' as const, language: languageAskedFor(ctx) };
    sendHtml(ctx, (wantsFragment(ctx) ? embedHtml : embedPage)(ctx.viewer, embedded));
  };
  // The site's error page has a script that sets a cookie, and controls that must not be framed.
  const refuse: ErrorRequestHandler = (error, req, _res, next) => {
    const ctx = contextOf(req);
    if (ctx.res.headersSent || ctx.res.closed) return next(error);
    const { status, reason } = toHttpError(error, ctx);
    if (status >= 500)
      ctx.services.log.error({ err: error, path: ctx.req.path }, 'A request failed');
    const { viewer } = ctx;
    ctx.res.status(status);
    sendHtml(ctx, embedProblemPage(viewer, viewer.say(reason)));
  };
  router.express.get(`/${game}/embed`, ignoreCookies, allowFraming, show, refuse);
}
