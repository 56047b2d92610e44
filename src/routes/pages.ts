/**
 * The pages that belong to no one game.
 * @module
 */
import type { Express } from 'express';
import { GAMES } from '../engine/games';
import { unwrap } from '../engine/result';
import { thumbnailView } from '../views/art';
import { catalogueView } from '../views/catalogue';
import type { Parts } from './parts';
import { sendHtml } from './reply';

/** Adds the catalogue and the help page. */
export function addPageRoutes(app: Express, { players, views }: Parts): void {
  app.get('/puzzles', async (req, res) => {
    sendHtml(req, res, views.page('catalogue', catalogueView(await players.read(req, res))));
  });

  app.get('/help', (req, res) => {
    const puzzles = GAMES.map((game) => unwrap(game.puzzle({})));
    const pictures = Object.fromEntries(
      puzzles.map((puzzle) => [puzzle.game.name, thumbnailView(puzzle, puzzle.start)]),
    );
    sendHtml(req, res, views.page('help', { title: 'How to play', section: 'help', pictures }));
  });

  // Browsers ask for this by habit, even of pages that name their icon.
  app.get('/favicon.ico', (_req, res) => res.redirect(views.urls['icon.svg']));
}
