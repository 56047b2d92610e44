/**
 * `/GAME/next`: the way to the puzzle that suits the player now, and to skip it.
 * @module
 */
import { withQuiz } from '../../engine/address';
import { either, quote } from '../../engine/core/message';
import type { GameName } from '../../engine/games/names';
import { SKIPS } from '../../players/ratings';
import { playUrl } from '../../views/links';
import { nextUrl } from '../../views/next/links';
import type { Routes } from '../http/context';
import { puzzleOf } from '../http/puzzle';
import { redirect } from '../http/reply';
import { formOf, HttpError, isPrefetch, queryOf } from '../http/request';
import { nextPuzzles } from './puzzles';

/** Adds a game's two routes. */
export function nextRoutes(router: Routes, game: GameName): void {
  router.get(`/${game}/next`, async (ctx) => {
    const [puzzle] = await nextPuzzles(ctx, await ctx.player(), game);
    // A visitor who has saved nothing gets no session for this, and nor does a prefetch count.
    if ((await ctx.device()).state !== 'new' && !isPrefetch(ctx)) {
      await ctx.updatePlayer((player) => player.ratings.keepSuggesting(puzzle));
    }
    redirect(ctx, playUrl(withQuiz(puzzle, queryOf(ctx, ['sums']))));
  });

  // The address names the puzzle to leave, so a form that is sent twice skips only that one.
  router.post(`/${game}/next`, async (ctx) => {
    const puzzle = await puzzleOf(ctx, game);
    const text = formOf(ctx, ['skip']).skip ?? '';
    const skip = SKIPS.find((each) => each === text);
    if (!skip) {
      const choices = either(SKIPS);
      throw new HttpError(400, { kind: 'editor.noSuchChoice', text: quote(text), choices });
    }
    await ctx.updatePlayer(async (player) =>
      player.ratings.skip(await player.games.open(puzzle), skip),
    );
    redirect(ctx, nextUrl(game, puzzle));
  });
}
