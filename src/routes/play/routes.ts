/**
 * The play page and what is posted to it, for any game.
 * @module
 */
import type { Request, Response, Router } from 'express';
import type { Game } from '../../engine/core/game';
import type { Puzzle } from '../../engine/core/puzzle';
import { positionOf, withRefusal, type Play } from '../../engine/play/play';
import { restart } from '../../engine/play/tries';
import type { Player } from '../../players/player';
import { LONG_MS } from '../../solving/solver';
import { inEnglish } from '../../views/games/tiles/typed';
import { playUrl } from '../../views/links';
import { liveHtml } from '../../views/play/live';
import { playPage } from '../../views/play/page';
import { triesHtml } from '../../views/play/tries';
import { goodbyePage } from '../../views/site';
import { readPlayer, updatePlayer } from '../http/player';
import { redirect, sendHtml, sendPage } from '../http/reply';
import { abortSignalOf, puzzleOf, puzzleRequestOf, queryOf, wantsFragment } from '../http/request';
import { dateIn, loadVisitor, viewerOf, zoneOf } from '../http/visitor';
import type { Services } from '../services';
import { readCommand, type Act, type Command } from './commands';
import { openGame, press, STALE_REASONS, type Occasion, type StaleReason } from './press';
import { stateOf } from './stamp';
import { surroundingsOf } from './surroundings';
import { thinksLong } from './verdict';

/** The game with the reason that a press did not act. That is for one page, and is not saved. */
function rebuffed(play: Play, rebuff?: StaleReason): Play {
  return rebuff ? withRefusal(play, { kind: `rebuff.${rebuff}` }) : play;
}

/** Adds a game's play pages. */
export function playRoutes(router: Router, game: Game, services: Services): void {
  const { solver } = services;
  const paths = game.name === 'pegs' ? ['/pegs', '/'] : [`/${game.name}`];

  /** It may wait for a thread, so it is found before the player is held. */
  async function occasionOf(req: Request, { daily }: Puzzle): Promise<Omit<Occasion, 'player'>> {
    const dailyKey = daily && (await solver.daily(game.name, daily)).puzzle.key;
    return { zone: zoneOf(req), now: services.now(), dailyKey };
  }

  /** Sends a game as a page or as a fragment. `before` is what the page showed until now. */
  async function send(
    req: Request,
    res: Response,
    player: Player,
    play: Play,
    before?: Play,
  ): Promise<void> {
    const viewer = viewerOf(req, services, player);
    const isPage = !wantsFragment(req);
    const look = {
      player,
      viewer,
      solver,
      now: services.now(),
      signal: () => abortSignalOf(res),
      isPage,
    };
    const around = await surroundingsOf(look, play);
    if (isPage) {
      const isHome = req.path === '/' && play.puzzle.query === 'board=english&empty=17';
      const page = playPage(viewer, play, { ...around, wasLong: thinksLong(req) }, isHome);
      return sendPage(req, res, viewer, page);
    }
    // After midnight, a reload of /daily would bring another puzzle.
    const { daily } = play.puzzle;
    if (daily && daily !== viewer.today)
      res.set('HX-Replace-Url', viewer.url(playUrl(play.puzzle)));
    // The earlier tries are long and seldom change, so they are sent only when they may have.
    const tries =
      play.earlier === before?.earlier
        ? ''
        : `<div id="tries" hx-swap-oob="outerMorph">${triesHtml(viewer, play, around.stamp)}</div>`;
    sendHtml(req, res, liveHtml(viewer, play, { ...around, before }) + tries);
  }

  async function show(req: Request, res: Response, puzzle: Puzzle): Promise<void> {
    const player = await readPlayer(req, res, services);
    const play = await openGame({ ...(await occasionOf(req, puzzle)), player }, puzzle);
    if (thinksLong(req))
      await solver.ask(puzzle, LONG_MS, abortSignalOf(res))(positionOf(play), 'verdict');
    const { note } = queryOf(req, ['note']);
    const isGone = player.isMissing && !(await player.games.has(puzzle));
    const rebuff = isGone ? 'gone' : STALE_REASONS.find((each) => each === note);
    await send(req, res, player, rebuffed(play, rebuff));
  }

  /** Searches without holding the player, so the answer counts only if the game has not moved on. */
  async function actOf(
    req: Request,
    res: Response,
    puzzle: Puzzle,
    command: Command,
  ): Promise<Act> {
    if ('act' in command) return command.act;
    const player = await readPlayer(req, res, services);
    const asked = await openGame({ ...(await occasionOf(req, puzzle)), player }, puzzle);
    const act = await command.prepare(asked, solver, abortSignalOf(res));
    return (play, ...rest) => (stateOf(play) === stateOf(asked) ? act(play, ...rest) : play);
  }

  router.post(paths, async (req, res) => {
    const puzzle = await puzzleOf(req, res, game, solver);
    const command = readCommand(req, game, (text) => {
      if (game.name === 'pegs') return text;
      const viewer = viewerOf(req, services);
      return inEnglish(text, viewer, services.views.viewer({ ...viewer, language: 'en' }));
    });
    const act = await actOf(req, res, puzzle, command);
    const occasion = await occasionOf(req, puzzle);
    const { player, before, play, rebuff } = await updatePlayer(
      req,
      res,
      services,
      async (player) => ({
        player,
        ...(await press({ ...occasion, player }, puzzle, command, act, solver)),
      }),
    );

    const elsewhere = !rebuff && command.leadsTo?.(play);
    if (elsewhere) return redirect(req, res, elsewhere);
    if (!wantsFragment(req)) {
      return redirect(req, res, `${playUrl(puzzle)}${rebuff ? `&note=${rebuff}` : ''}#board`);
    }
    // This tells the script to drop the presses that wait behind this one.
    if (rebuff) res.set('HX-Rebuffed', rebuff);
    await send(req, res, player, rebuffed(play, rebuff), play === before ? undefined : before);
  });

  router.get(paths, async (req, res) => {
    const wanted = puzzleRequestOf(req, game);
    const puzzle = await puzzleOf(req, res, game, solver);
    if ('seed' in wanted && !wanted.seed) redirect(req, res, playUrl(puzzle));
    else await show(req, res, puzzle);
  });

  router.get(`/${game.name}/daily`, async (req, res) => {
    const today = dateIn(zoneOf(req), services.now());
    await show(req, res, (await solver.daily(game.name, today, abortSignalOf(res))).puzzle);
  });

  router.get(`/${game.name}/new`, async (req, res) => {
    // A prefetched redirect would be used for the real visit, which then would restart nothing.
    const purpose = req.get('Sec-Purpose') ?? req.get('Purpose') ?? req.get('X-Moz') ?? '';
    if (/prefetch|prerender/i.test(purpose)) {
      return void res.status(204).set('Cache-Control', 'no-store').end();
    }
    const puzzle = await puzzleOf(req, res, game, solver);
    if (req.method === 'GET') {
      await updatePlayer(req, res, services, async (player) => {
        if (await player.games.has(puzzle))
          await player.games.save(restart(await player.games.open(puzzle)));
      });
    }
    redirect(req, res, playUrl(puzzle));
  });

  router.get(`/${game.name}/goodbye`, async (req, res) => {
    const puzzle = await puzzleOf(req, res, game, solver);
    const { player, viewer } = await loadVisitor(req, res, services);
    sendPage(req, res, viewer, goodbyePage(viewer, await player.games.open(puzzle)));
  });
}
