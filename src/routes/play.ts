/**
 * The play page and what is posted to it, for any game.
 * @module
 */
import type { Express, Request, Response } from 'express';
import { outlook, outlookNow } from '../engine/coach';
import { dailyPuzzle } from '../engine/daily';
import type { Game, Puzzle } from '../engine/game';
import { underCoach } from '../engine/help';
import { positionOf, restart, type Play } from '../engine/play';
import { formatGame } from '../sessions/format';
import type { Player } from '../sessions/player';
import { VERDICT_MS } from '../solving/solver';
import { thumbnailView } from '../views/art';
import { playUrl } from '../views/links';
import { moveBoxView, playView, tableView } from '../views/play';
import { readCommand, type Act, type Command } from './commands';
import type { Parts } from './parts';
import { leadTo, sendHtml } from './reply';
import { puzzleOf, wantsFragment } from './request';

/** Adds a game's play pages. `paths` are the addresses of its play page. */
export function addPlayRoutes(app: Express, game: Game, paths: string[], parts: Parts): void {
  const { players, solver, views } = parts;

  /** A fragment never waits for the coach: what is not known yet follows in a request of its own. */
  function fragment(play: Play, player: Player, before?: Play): string {
    const { puzzle, selected } = play;
    const known = player.coach
      ? outlookNow(solver.recall(puzzle), puzzle, positionOf(play), selected)
      : undefined;
    return views.render('table', tableView(play, player, known, before));
  }

  async function show(req: Request, res: Response, puzzle: Puzzle): Promise<void> {
    const player = await players.read(req, res);
    const play = player.open(puzzle);
    if (wantsFragment(req)) return sendHtml(req, res, fragment(play, player));
    const known = player.coach
      ? await outlook(solver.ask(puzzle, VERDICT_MS), puzzle, positionOf(play), play.selected)
      : undefined;
    sendHtml(req, res, views.page('play', playView(play, player, known)));
  }

  /** Searches without holding the session, so the answer counts only if the game has not moved on. */
  async function actOf(
    req: Request,
    res: Response,
    puzzle: Puzzle,
    command: Command,
  ): Promise<Act> {
    if ('act' in command) return command.act;
    const asked = (await players.read(req, res)).open(puzzle);
    const act = await command.prepare(asked, solver);
    return (play, player) =>
      formatGame(play) === formatGame(asked) ? act(play, player, solver) : play;
  }

  app.post(paths, async (req, res) => {
    const { puzzle } = puzzleOf(req, game);
    const command = readCommand(req, game);
    const act = await actOf(req, res, puzzle, command);
    const { player, before, play } = await players.update(req, res, (player) => {
      const before = player.open(puzzle);
      const acted = act(player.coach ? underCoach(before) : before, player, solver);
      const play = player.coach ? underCoach(acted) : acted;
      player.keep(play);
      return { player, before, play };
    });

    const elsewhere = command.leadsTo?.(play);
    if (elsewhere) return leadTo(req, res, elsewhere);
    if (!wantsFragment(req)) return leadTo(req, res, `${playUrl(puzzle)}#board`);
    // After midnight, a reload of /daily would bring another puzzle.
    if (puzzle.daily && puzzle.daily !== player.today) res.set('HX-Replace-Url', playUrl(puzzle));
    const wasTyped = game.field.typed && command.field === game.field.name;
    const box = wasTyped ? views.render('move-box', { ...moveBoxView(play), swapped: true }) : '';
    sendHtml(req, res, fragment(play, player, before) + box);
  });

  app.get(paths, async (req, res) => {
    const { puzzle, isRandom } = puzzleOf(req, game);
    if (isRandom) leadTo(req, res, playUrl(puzzle));
    else await show(req, res, puzzle);
  });

  app.get(`/${game.name}/daily`, (req, res) => show(req, res, dailyPuzzle(game, players.today())));

  app.get(`/${game.name}/new`, async (req, res) => {
    const { puzzle } = puzzleOf(req, game);
    // A prefetched redirect would be used for the real visit, which then would restart nothing.
    const purpose = req.get('Sec-Purpose') ?? req.get('Purpose') ?? req.get('X-Moz') ?? '';
    if (/prefetch|prerender/i.test(purpose)) {
      return void res.status(204).set('Cache-Control', 'no-store').end();
    }
    if (req.method === 'GET') {
      await players.update(req, res, (player) => {
        if (player.has(puzzle)) player.keep(restart(player.open(puzzle)));
      });
    }
    leadTo(req, res, playUrl(puzzle));
  });

  app.get(`/${game.name}/goodbye`, async (req, res) => {
    const { puzzle } = puzzleOf(req, game);
    const play = (await players.read(req, res)).open(puzzle);
    const picture = thumbnailView(puzzle, positionOf(play));
    sendHtml(req, res, views.page('goodbye', { title: 'Goodbye', url: playUrl(puzzle), picture }));
  });
}
