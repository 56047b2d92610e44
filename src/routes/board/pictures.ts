/**
 * Pictures of positions. They are the same for everyone, so they need no session.
 *
 * @module
 */
import type { Router } from 'express';
import type { GameName } from '../../engine/games/names';
import { lineOf, puzzleOf, puzzleRequestOf } from '../http/puzzle';
import { abortSignalOf } from '../http/request';
import type { Services } from '../services';

/** Adds a game's `picture.svg` and `picture.png`. */
export function pictureRoutes(router: Router, game: GameName, services: Services): void {
  for (const format of ['svg', 'png'] as const) {
    router.get(`/${game}/picture.${format}`, async (req, res) => {
      const puzzle = await puzzleOf(req, res, game, services.solver);
      const { moves, positions } = lineOf(req, puzzle);
      const position = positions[moves.length];
      const picture = await services.painter.draw(puzzle, position, format, abortSignalOf(res));
      const request = puzzleRequestOf(req, game);
      const isRandom = 'seed' in request && !request.seed;
      res.set('Cache-Control', isRandom ? 'no-store' : 'public, max-age=604800');
      res.type(format).send(picture);
    });
  }
}
