/**
 * The play page and what is posted to it, for any game.
 * @module
 */
import type { Request, Response, Router } from 'express';
import { withSums } from '../../engine/address';
import type { Puzzle } from '../../engine/core/puzzle';
import { type GameName, HOME_GAME } from '../../engine/games/names';
import type { Command } from '../../engine/play/command';
import { movesMade, type Play } from '../../engine/play/play';
import type { Player } from '../../players/player';
import { pageUrl, playUrl, replayUrl } from '../../views/links';
import { goodbyePage } from '../../views/site/pages';
import { setFlash, takeFlash } from '../http/flash';
import { readPlayer, updatePlayer } from '../http/player';
import { puzzleRequestOf } from '../http/puzzle';
import { redirect, sendPage } from '../http/reply';
import { abortSignalOf, formOf, isPrefetch, queryOf, wantsFragment } from '../http/request';
import { loadVisitor, viewerOf } from '../http/visitor';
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
export function playRoutes(router: Router, game: GameName, services: Services): void {
  const { solver } = services;
  const paths = game === HOME_GAME ? [`/${game}`, '/'] : [`/${game}`];

  function contextOf({ daily }: Puzzle): Omit<PlayerContext, 'player' | 'zone'> {
    return { now: services.now(), dailyDate: daily };
  }

  async function readGame(
    req: Request,
    res: Response,
    puzzle: Puzzle,
  ): Promise<{ player: Player; play: Play }> {
    const player = await readPlayer(req, res, services);
    const zone = zoneOf(req, player);
    const { play } = await openGame({ ...contextOf(puzzle), player, zone }, puzzle);
    return { player, play };
  }

  async function show(req: Request, res: Response, puzzle: Puzzle): Promise<void> {
    const { player, play } = await readGame(req, res, puzzle);
    const note = takeFlash(req, res, STALE_REASONS);
    const isGone = player.isMissing && !(await player.games.has(puzzle));
    const stale = isGone ? 'gone' : note;
    await sendGame(req, res, services, player, withStaleReason(play, stale));
  }

  /** A search runs without the player's lock, so the press notes the state that it searched from. */
  async function pressOf(req: Request, res: Response, puzzle: Puzzle): Promise<Press> {
    const { command, ...form } = readPlayForm(req, services, puzzle);
    if (command.type !== 'help') return { ...form, command };
    const { play } = await readGame(req, res, puzzle);
    const answer = await answerHelp(solver, play, command, abortSignalOf(res));
    return { ...form, command: answer, searchedState: stateOf(play) };
  }

  /** Runs `apply` on the player's game in a transaction. */
  async function save(
    req: Request,
    res: Response,
    puzzle: Puzzle,
    apply: (context: PlayerContext) => Promise<PressResult>,
  ): Promise<PressResult & { player: Player }> {
    const context = contextOf(puzzle);
    const saved = await updatePlayer(req, res, services, async (player) => {
      const sawAnalysis = hasAnalysed(req, player, puzzle);
      return {
        player,
        ...(await apply({ player, zone: zoneOf(req, player), sawAnalysis, ...context })),
      };
    });
    settleAnalysis(req, res, saved.player, saved.play);
    return saved;
  }

  function sendResult(
    req: Request,
    res: Response,
    player: Player,
    result: PressResult,
  ): Promise<void> {
    const { before, play, stale, hasConflict } = result;
    // This tells the script to drop the forms that htmx has queued behind this one.
    if (stale) res.set('HX-Stale', stale);
    const change = { before: play === before ? undefined : before, hasConflict };
    return sendGame(req, res, services, player, withStaleReason(play, stale), change);
  }

  async function saveQueue(
    req: Request,
    res: Response,
    puzzle: Puzzle,
    text: string,
  ): Promise<void> {
    const presses = parsePresses(viewerOf(req, services), puzzle, text);
    const { player, ...result } = await save(req, res, puzzle, (context) =>
      applyQueue(context, puzzle, presses, solver.cached(puzzle)),
    );
    await sendResult(req, res, player, result);
  }

  router.post(paths, async (req, res) => {
    const puzzle = await puzzleToPlay(req, res, game, services);
    const { presses } = formOf(req, ['presses']);
    if (presses !== undefined) return saveQueue(req, res, puzzle, presses);
    const press = await pressOf(req, res, puzzle);
    const { player, before, play, stale } = await save(req, res, puzzle, (context) =>
      applyPress(context, puzzle, press, solver.cached(puzzle)),
    );
    const destination = !stale && destinationOf(press.command, play);
    if (destination) return redirect(req, res, destination);
    if (stale && !wantsFragment(req)) setFlash(req, res, stale);
    if (!wantsFragment(req)) return redirect(req, res, `${playUrl(puzzle)}#board`);

    await sendResult(req, res, player, { before, play, stale });
  });

  router.get(paths, async (req, res) => {
    const request = puzzleRequestOf(req, game);
    const puzzle = await puzzleToPlay(req, res, game, services);
    // Without a seed, a reload would bring another puzzle, so the address is made to name this one.
    if ('seed' in request && !request.seed) redirect(req, res, playUrl(puzzle));
    else await show(req, res, puzzle);
  });

  router.get(`/${game}/daily`, async (req, res) => {
    const today = dateIn(zoneOf(req, await readPlayer(req, res, services)), services.now());
    const { puzzle } = await solver.daily(game, today, abortSignalOf(res));
    await show(req, res, withSums(puzzle, queryOf(req, ['sums']).sums));
  });

  router.get(`/${game}/new`, async (req, res) => {
    // A prefetched redirect would be used for the real visit, which then would restart nothing.
    if (isPrefetch(req)) return void res.status(204).set('Cache-Control', 'no-store').end();
    const puzzle = await puzzleToPlay(req, res, game, services);
    if (req.method === 'GET') {
      await updatePlayer(req, res, services, async (player) => {
        if (await player.games.has(puzzle)) await runCommand(player, puzzle, { type: 'new' });
      });
    }
    redirect(req, res, playUrl(puzzle));
  });

  router.get(`/${game}/goodbye`, async (req, res) => {
    const puzzle = await puzzleToPlay(req, res, game, services);
    const { player, viewer } = await loadVisitor(req, res, services);
    sendPage(req, res, viewer, goodbyePage(viewer, await player.games.open(puzzle)));
  });
}
