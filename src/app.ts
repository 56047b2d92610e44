/**
 * The one app that production and tests share.
 * @module
 */
import express, { type Express } from 'express';
import { GAMES } from './engine/games';
import { serveAssets } from './routes/assets';
import { addEditorRoutes } from './routes/editor';
import { checkRequest, limitRate, readBody, securityHeaders } from './routes/guards';
import { addPageRoutes } from './routes/pages';
import type { Parts } from './routes/parts';
import { addPlayRoutes } from './routes/play';
import { notFound, showProblem } from './routes/problems';
import { addReplayRoutes } from './routes/replay';
import { addVerdictRoute } from './routes/verdict';
import type { Settings } from './settings';

/** Builds the app from its parts. */
export function createApp(
  parts: Parts,
  settings: Pick<Settings, 'trustProxy' | 'rateLimit'>,
): Express {
  const app = express();
  app.disable('x-powered-by');
  app.set('trust proxy', settings.trustProxy);

  app.use(securityHeaders, checkRequest);
  app.get('/healthz', async (_req, res) => {
    const canSave = await parts.players.canSave();
    res.status(canSave ? 200 : 503).set('Cache-Control', 'no-store');
    res.type('text').end(canSave ? 'ok\n' : 'games cannot be saved\n');
  });
  if (settings.rateLimit) app.use(limitRate(settings.rateLimit));
  app.use(readBody);

  for (const game of GAMES) {
    const paths = game === GAMES[0] ? [`/${game.name}`, '/'] : [`/${game.name}`];
    addPlayRoutes(app, game, paths, parts);
    addVerdictRoute(app, game, parts);
    addReplayRoutes(app, game, parts);
  }
  addEditorRoutes(app, parts);
  addPageRoutes(app, parts);
  app.get('/static/:name', serveAssets(parts.views));

  app.use(notFound, showProblem(parts));
  return app;
}
