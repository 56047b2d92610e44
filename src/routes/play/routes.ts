/**
 * The play page and what is posted to it, for any game.
 * @module
 */
import { paramsOf, withQuiz } from '../../engine/address';
import type { Puzzle } from '../../engine/core/puzzle';
import { BACKENDS } from '../../engine/games';
import { type GameName, HOME_GAME } from '../../engine/games/names';
import type { Command } from '../../engine/play/command';
import { movesMade, type Play } from '../../engine/play/play';
import { isQuizSet } from '../../players/groups/assignments';
import { analysisUrl, pageUrl, playUrl, positionUrl, replayUrl, whyUrl } from '../../views/links';
import { goodbyePage } from '../../views/site/pages';
import type { Context, Routes } from '../http/context';
import { setFlash, takeFlash } from '../http/flash';
import { puzzleRequestOf } from '../http/puzzle';
import { redirect, sendPage } from '../http/reply';
import { isPrefetch, queryOf, wantsFragment } from '../http/request';
import type { Services } from '../services';
import { puzzleToPlay } from './daily';
import { noteFold } from './fold';
import { readPresses } from './form';
import { openGame } from './game';
import { runCommand, savePresses, STALE_REASONS } from './press';
import { sendGame } from './show';

/** The page that a command leads to, if that is not the play page. */
function destinationOf(command: Command, play: Play): string | undefined {
  const { puzzle, current, screen } = play;
  if (command.type === 'quiz' && command.changesAddress) return playUrl(puzzle);
  if (command.type === 'quit') return pageUrl(puzzle, 'goodbye');
  if (command.type === 'analyse') return analysisUrl(puzzle, movesMade(play));
  if (command.type === 'why') return whyUrl(puzzle, movesMade(play));
  if (command.type === 'edit') return positionUrl(puzzle, 'edit', movesMade(play));
  if (command.type !== 'solution' || !screen.plan.length) return undefined;
  return replayUrl(puzzle, [...movesMade(play), ...screen.plan], current.cursor, current.cursor);
}

/** Set work opens with its quiz at any address. A post keeps its own address, so that a page from before loses no move. */
async function show(ctx: Context, named: Puzzle): Promise<void> {
  const player = await ctx.player();
  const puzzle = (await isQuizSet(player, named)) ? withQuiz(named) : named;
  const { play } = await openGame(ctx, player, puzzle);
  const flashed = takeFlash(ctx, STALE_REASONS);
  const isGone = player.isMissing && !(await player.games.has(puzzle));
  await sendGame(ctx, { before: play, play, stale: isGone ? 'gone' : flashed });
}

/** Adds a game's play pages. */
export function playRoutes(router: Routes, game: GameName, { solver }: Services): void {
  const paths = game === HOME_GAME ? [`/${game}`, '/'] : [`/${game}`];

  router.post(paths, async (ctx) => {
    const puzzle = await puzzleToPlay(ctx, game);
    if (noteFold(ctx)) return redirect(ctx, `${playUrl(puzzle)}#board`);
    const presses = await readPresses(ctx, puzzle);
    const result = await savePresses(ctx, puzzle, presses);
    const destination = !result.stale && destinationOf(presses[0].command, result.play);
    if (destination) return redirect(ctx, destination);
    if (wantsFragment(ctx)) return sendGame(ctx, result);
    if (result.stale) setFlash(ctx, result.stale);
    redirect(ctx, `${playUrl(puzzle)}#board`);
  });

  router.get(paths, async (ctx) => {
    const request = puzzleRequestOf(ctx, game);
    const puzzle = await puzzleToPlay(ctx, game);
    // Without a seed, a reload would bring another puzzle, so the address is made to name this one.
    if ('seed' in request && !request.seed) redirect(ctx, playUrl(puzzle));
    else await show(ctx, puzzle);
  });

  router.get(`/${game}/daily`, async (ctx) => {
    const { today } = (await ctx.visitor()).viewer;
    const { puzzle } = await solver.daily(game, today, ctx.caller);
    await show(ctx, withQuiz(puzzle, queryOf(ctx, paramsOf(BACKENDS[game]))));
  });

  router.get(`/${game}/new`, async (ctx) => {
    // A prefetched redirect would be used for the real visit, which then would restart nothing.
    if (isPrefetch(ctx)) return void ctx.res.status(204).set('Cache-Control', 'no-store').end();
    const puzzle = await puzzleToPlay(ctx, game);
    if (ctx.req.method === 'GET') {
      await ctx.updatePlayer(async (player) => {
        if (await player.games.has(puzzle)) await runCommand(player, puzzle, { type: 'new' });
      });
    }
    redirect(ctx, playUrl(puzzle));
  });

  router.get(`/${game}/goodbye`, async (ctx) => {
    const puzzle = await puzzleToPlay(ctx, game);
    const { player, viewer } = await ctx.visitor();
    sendPage(ctx, goodbyePage(viewer, await player.games.open(puzzle)));
  });
}
