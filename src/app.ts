/**
 * The one app that production and tests share.
 * @module
 */
import express, { Router, type Express } from 'express';
import { GAME_NAMES } from './engine/games/names';
import { GAME_ROUTES } from './routes/games';
import { groupRoutes } from './routes/groups/routes';
import { Routes } from './routes/http/context';
import { addContext } from './routes/middleware/context';
import { keepLanguage, languageAskedFor } from './routes/http/language';
import { trimAddress } from './routes/middleware/address';
import { errorHandler, notFound } from './routes/middleware/errors';
import { checkRequest, limitRate, readBody, securityHeaders } from './routes/middleware/guards';
import { type SessionOptions, sessions } from './routes/middleware/session';
import { analysisRoutes } from './routes/study/analysis';
import { assetRoutes } from './routes/site/assets';
import { crawlerRoutes } from './routes/site/crawlers';
import { embedRoutes } from './routes/study/embed';
import { analysisJsonRoutes, markAnalysisJson } from './routes/study/findings';
import { helpRoutes } from './routes/site/help';
import { libraryRoutes } from './routes/library/routes';
import { nextRoutes } from './routes/next/routes';
import { offlineRoutes } from './routes/offline/routes';
import { pictureRoutes } from './routes/board/pictures';
import { practiceRoutes } from './routes/study/practice';
import { replayRoutes } from './routes/study/replay';
import { sheetRoutes } from './routes/sheet/routes';
import { playRoutes } from './routes/play/routes';
import { verdictRoutes } from './routes/play/verdict';
import type { Services } from './routes/services';
import { youRoutes } from './routes/you/routes';
import type { Settings } from './settings';

/** Builds the app from its services. */
export function createApp(
  services: Services,
  settings: Pick<Settings, 'trustProxy' | 'rateLimit' | 'basePath'>,
  sessionOptions: SessionOptions,
): Express {
  const router = new Routes(Router());
  markAnalysisJson(router);
  router.express.use(checkRequest);
  router.get('/healthz', async ({ res }) => {
    const canSave = await services.players.canSave();
    res.status(canSave ? 200 : 503).set('Cache-Control', 'no-store');
    res.type('text').end(canSave ? 'ok\n' : 'games cannot be saved\n');
  });
  if (settings.rateLimit) router.express.use(limitRate(settings.rateLimit));
  assetRoutes(router, services);
  // These come before the middleware that reads and sets cookies.
  for (const routes of [pictureRoutes, embedRoutes, analysisJsonRoutes]) {
    for (const game of GAME_NAMES) routes(router, game);
  }
  router.express.use(readBody, sessions(sessionOptions));
  // This comes before the routes, so that a redirect keeps the language too.
  router.before('/', (ctx) => keepLanguage(ctx, languageAskedFor(ctx)));

  // Express tries the routes in order, so those that a click uses come first.
  for (const routes of [playRoutes, verdictRoutes, replayRoutes, analysisRoutes, nextRoutes]) {
    for (const game of GAME_NAMES) routes(router, game, services);
  }
  const pages = [
    libraryRoutes,
    practiceRoutes,
    sheetRoutes,
    youRoutes,
    groupRoutes,
    helpRoutes,
    offlineRoutes,
    crawlerRoutes,
    ...Object.values(GAME_ROUTES).flatMap(({ pages }) => pages),
  ];
  for (const routes of pages) routes(router, services);

  const app = express();
  app.disable('x-powered-by');
  app.set('trust proxy', settings.trustProxy);
  app.use(addContext(services), securityHeaders, trimAddress);
  app.use(settings.basePath || '/', router.express);
  app.use(notFound, errorHandler);
  return app;
}
