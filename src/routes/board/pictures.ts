/**
 * Pictures of positions. They are the same for everyone, so they need no session.
 * @module
 */
import type { GameName } from '../../engine/games/names';
import type { Routes } from '../http/context';
import { lineOf, puzzleOf, puzzleRequestOf } from '../http/puzzle';

/** Adds a game's `picture.svg` and `picture.png`. */
export function pictureRoutes(router: Routes, game: GameName): void {
  for (const format of ['svg', 'png'] as const) {
    router.get(`/${game}/picture.${format}`, async (ctx) => {
      const puzzle = await puzzleOf(ctx, game);
      const { moves, positions } = lineOf(ctx, puzzle);
      const position = positions[moves.length];
      const picture = await ctx.services.painter.draw(puzzle, position, format, ctx.caller);
      const request = puzzleRequestOf(ctx, game);
      const isRandom = 'seed' in request && !request.seed;
      ctx.res.set('Cache-Control', isRandom ? 'no-store' : 'public, max-age=604800');
      ctx.res.type(format).send(picture);
    });
  }
}
