/**
 * What the why pages of all games read from a request and ask of the solver.
 *
 * @module
 */
import type { Request, Response } from 'express';
import { formatMoves, type Line, parseLine } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import { Player } from '../../players/player';
import { VERDICT_MS } from '../../solving/solver';
import type { Viewer } from '../../views/viewer';
import type { WhyContext } from '../../views/study/why/page';
import { lineOf } from '../http/puzzle';
import { abortSignalOf, queryOf, referringPath, required } from '../http/request';
import { tryLoadVisitor } from '../http/visitor';
import type { Services } from '../services';

/** The page of this site that the player came from: the address's `back`, or else the referrer. */
function sourceOf(req: Request, { game }: Puzzle): string | undefined {
  const path = queryOf(req, ['back']).back ?? referringPath(req);
  // These pages link here, and none of them changes a game when it is opened.
  const sources = new RegExp(`^/(${game}(/(daily|replay|edit|analyse))?)?(\\?|$)`);
  return path && sources.test(path) ? path : undefined;
}

/** The game that went on from `line`: by the address's `then`, or else as the player saved it. */
async function wholeGame(req: Request, puzzle: Puzzle, line: Line, player?: Player): Promise<Line> {
  const moves = formatMoves(line.moves);
  const then = queryOf(req, ['then']).then?.trim();
  if (then) return required(parseLine(puzzle.rules, puzzle.start, moves + then));
  const own = (await player?.games.open(puzzle).catch(() => undefined))?.current.line;
  return own && formatMoves(own.moves).startsWith(moves) ? own : line;
}

/** The position that a why page is asked about, with its verdict and the move that lost it. */
export async function whyContextOf<P extends Puzzle>(
  req: Request,
  res: Response,
  services: Services,
  puzzle: P,
): Promise<{ viewer: Viewer; context: WhyContext<P> }> {
  const { solver } = services;
  const { player, viewer } = await tryLoadVisitor(req, res, services);
  const line = lineOf(req, puzzle);
  const game = await wholeGame(req, puzzle, line, player);
  const position = line.positions[line.moves.length];
  const signal = abortSignalOf(res);
  const { verdict } = await solver.analyser(puzzle, VERDICT_MS, signal)(position, 'verdict');
  const review =
    verdict === 'lost' && line.moves.length
      ? await solver.review(puzzle, line, signal, VERDICT_MS)
      : undefined;
  const source = sourceOf(req, puzzle);
  return { viewer, context: { puzzle, line, game, position, verdict, review, source } };
}
