/**
 * The two ways out of an editor: playing its puzzle, and seeing it solved.
 * @module
 */
import type { Request, Response } from 'express';
import { verdictMessage } from '../../engine/coach/hints';
import type { Message } from '../../engine/core/message';
import type { Puzzle } from '../../engine/core/puzzle';
import { withHelp, type Play } from '../../engine/play/play';
import { restart } from '../../engine/play/tries';
import { SOLUTION_MS } from '../../solving/solver';
import { playUrl, replayUrl } from '../../views/links';
import { readPlayer, updatePlayer } from '../http/player';
import { abortSignalOf } from '../http/request';
import type { Services } from '../services';

/** The actions that lead out of an editor. */
export const EXITS: readonly string[] = ['play', 'solution'];

const hasMoves = (play: Play): boolean => play.current.line.moves.length > 0;

/** Carries out one of {@link EXITS}. Gives the path to go to, or why there is no solution to show. */
export async function leave(
  req: Request,
  res: Response,
  services: Services,
  puzzle: Puzzle,
  exit: string,
): Promise<string | Message> {
  if (exit === 'play') {
    // Read first, so that a visitor with nothing to put away gets no session.
    if (await (await readPlayer(req, res, services)).games.has(puzzle)) {
      await updatePlayer(req, res, services, async (player) => {
        const play = await player.games.open(puzzle);
        if (hasMoves(play)) await player.games.save(restart(play));
      });
    }
    return playUrl(puzzle);
  }
  const { start } = puzzle;
  const analysis = await services.solver.advise(
    puzzle,
    start,
    0,
    'verdict',
    SOLUTION_MS,
    abortSignalOf(res),
  );
  if (!analysis.line.length || analysis.verdict !== 'winnable') {
    return verdictMessage(puzzle, start, analysis);
  }
  await updatePlayer(req, res, services, async (player) => {
    // The solution helps the try that is put away as much as the new one.
    const play = withHelp(await player.games.open(puzzle));
    await player.games.save(withHelp(hasMoves(play) ? restart(play) : play));
  });
  return replayUrl(puzzle, analysis.line, 0, 0);
}
