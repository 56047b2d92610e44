/**
 * The play page and what is posted to it, for any game.
 * @module
 */
import { withSums } from '../../engine/address';
import type { Puzzle } from '../../engine/core/puzzle';
import { type GameName, HOME_GAME } from '../../engine/games/names';
import type { Command } from '../../engine/play/command';
import { movesMade, type Play } from '../../engine/play/play';
import type { Player } from '../../players/player';
import { pageUrl, playUrl, replayUrl } from '../../views/links';
import { goodbyePage } from '../../views/site/pages';
import type { Context, Routes } from '../http/context';
import { setFlash, takeFlash } from '../http/flash';
import { puzzleRequestOf } from '../http/puzzle';
import { redirect, sendPage } from '../http/reply';
import { formOf, isPrefetch, queryOf, wantsFragment } from '../http/request';
import { dateIn, zoneOf } from '../http/zone';
import type { Services } from '../services';
import { hasAnalysed, settleAnalysis } from './analysed';
import { puzzleToPlay } from './daily';
import { readPlayForm } from './form';
import { answerHelp } from './hints';
import {
  applyPress,
  openGame,
  type PlayerContext,
  type Press,
  type PressResult,
  runCommand,
  STALE_REASONS,
} from './press';
import { applyQueue, parsePresses } from './queue';
import { sendGame, withStaleReason } from './show';
import { stateOf } from './stamp';

/** The page that a command leads to, if that is not the play page. */
function destinationOf(command: Command, play: Play): string | undefined {
  const { puzzle, current, screen } = play;
  if (command.type === 'quit') return pageUrl(puzzle, 'goodbye');
  if (command.type !== 'solution' || !screen.plan.length) return undefined;
  return replayUrl(puzzle, [...movesMade(play), ...screen.plan], current.cursor, current.cursor);
}

/** Adds a game's play pages. */
export function playRoutes(router: Routes, game: GameName, services: Services): void {
  const { solver } = services;
  const paths = game === HOME_GAME ? [`/${game}`, '/'] : [`/${game}`];

  function dayOf({ daily }: Puzzle): Omit<PlayerContext, 'player' | 'zone'> {
    return { now: services.now(), dailyDate: daily };
  }

  async function readGame(ctx: Context, puzzle: Puzzle): Promise<{ player: Player; play: Play }> {
    const player = await ctx.player();
    const zone = zoneOf(ctx, player);
    const { play } = await openGame({ ...dayOf(puzzle), player, zone }, puzzle);
    return { player, play };
  }

  async function show(ctx: Context, puzzle: Puzzle): Promise<void> {
    const { player, play } = await readGame(ctx, puzzle);
    const note = takeFlash(ctx, STALE_REASONS);
    const isGone = player.isMissing && !(await player.games.has(puzzle));
    const stale = isGone ? 'gone' : note;
    await sendGame(ctx, withStaleReason(play, stale));
  }

  /** A search runs without the player's lock, so the press notes the state that it searched from. */
  async function pressOf(ctx: Context, puzzle: Puzzle): Promise<Press> {
    const { command, ...form } = readPlayForm(ctx, puzzle);
    if (command.type !== 'help') return { ...form, command };
    const { play } = await readGame(ctx, puzzle);
    const answer = await answerHelp(solver, play, command, ctx.caller);
    return { ...form, command: answer, searchedState: stateOf(play) };
  }

  /** Runs `apply` on the player's game in a transaction. */
  async function save(
    ctx: Context,
    puzzle: Puzzle,
    apply: (context: PlayerContext) => Promise<PressResult>,
  ): Promise<PressResult & { player: Player }> {
    const context = dayOf(puzzle);
    const saved = await ctx.updatePlayer(async (player) => {
      const sawAnalysis = hasAnalysed(ctx, player, puzzle);
      return {
        player,
        ...(await apply({ player, zone: zoneOf(ctx, player), sawAnalysis, ...context })),
      };
    });
    settleAnalysis(ctx, saved.player, saved.play);
    return saved;
  }

  function sendResult(ctx: Context, result: PressResult): Promise<void> {
    const { before, play, stale, hasConflict } = result;
    // This tells the script to drop the forms that htmx has queued behind this one.
    if (stale) ctx.res.set('HX-Stale', stale);
    const change = { before: play === before ? undefined : before, hasConflict };
    return sendGame(ctx, withStaleReason(play, stale), change);
  }

  async function saveQueue(ctx: Context, puzzle: Puzzle, text: string): Promise<void> {
    const presses = parsePresses(ctx.viewer, puzzle, text);
    const result = await save(ctx, puzzle, (context) =>
      applyQueue(context, puzzle, presses, solver.cached(puzzle)),
    );
    await sendResult(ctx, result);
  }

  router.post(paths, async (ctx) => {
    const puzzle = await puzzleToPlay(ctx, game);
    const { presses } = formOf(ctx, ['presses']);
    if (presses !== undefined) return saveQueue(ctx, puzzle, presses);
    const press = await pressOf(ctx, puzzle);
    const { before, play, stale } = await save(ctx, puzzle, (context) =>
      applyPress(context, puzzle, press, solver.cached(puzzle)),
    );
    const destination = !stale && destinationOf(press.command, play);
    if (destination) return redirect(ctx, destination);
    if (stale && !wantsFragment(ctx)) setFlash(ctx, stale);
    if (!wantsFragment(ctx)) return redirect(ctx, `${playUrl(puzzle)}#board`);

    await sendResult(ctx, { before, play, stale });
  });

  router.get(paths, async (ctx) => {
    const request = puzzleRequestOf(ctx, game);
    const puzzle = await puzzleToPlay(ctx, game);
    // Without a seed, a reload would bring another puzzle, so the address is made to name this one.
    if ('seed' in request && !request.seed) redirect(ctx, playUrl(puzzle));
    else await show(ctx, puzzle);
  });

  router.get(`/${game}/daily`, async (ctx) => {
    const today = dateIn(zoneOf(ctx, await ctx.player()), services.now());
    const { puzzle } = await solver.daily(game, today, ctx.caller);
    await show(ctx, withSums(puzzle, queryOf(ctx, ['sums']).sums));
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
