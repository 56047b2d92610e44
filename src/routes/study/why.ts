/**
 * What the why pages of all games read from a request and ask of the solver.
 *
 * @module
 */
import { formatMoves, type Line, parseLine } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import { Player } from '../../players/player';
import { VERDICT_MS } from '../../solving/solver';
import type { Viewer } from '../../views/viewer';
import type { WhyContext } from '../../views/study/why/page';
import type { Context } from '../http/context';
import { lineOf } from '../http/puzzle';
import { queryOf, referringPath, required } from '../http/request';

/** The page of this site that the player came from: the address's `back`, or else the referrer. */
function sourceOf(ctx: Context, { game }: Puzzle): string | undefined {
  const path = queryOf(ctx, ['back']).back ?? referringPath(ctx);
  // These pages link here, and none of them changes a game when it is opened.
  const sources = new RegExp(`^/(${game}(/(daily|replay|edit|analyse))?)?(\\?|$)`);
  return path && sources.test(path) ? path : undefined;
}

/** The game that went on from `line`: by the address's `then`, or else as the player saved it. */
async function wholeGame(ctx: Context, puzzle: Puzzle, line: Line, player?: Player): Promise<Line> {
  const moves = formatMoves(line.moves);
  const then = queryOf(ctx, ['then']).then?.trim();
  if (then) return required(parseLine(puzzle.rules, puzzle.start, moves + then));
  const own = (await player?.games.open(puzzle).catch(() => undefined))?.current.line;
  return own && formatMoves(own.moves).startsWith(moves) ? own : line;
}

/** The position that a why page is asked about, with its verdict and the move that lost it. */
export async function whyContextOf<P extends Puzzle>(
  ctx: Context,
  puzzle: P,
): Promise<{ viewer: Viewer; context: WhyContext<P> }> {
  const { solver } = ctx.services;
  const { player, viewer } = await ctx.tryVisitor();
  const line = lineOf(ctx, puzzle);
  const game = await wholeGame(ctx, puzzle, line, player);
  const position = line.positions[line.moves.length];
  const { caller } = ctx;
  const { verdict } = await solver.analyser(puzzle, VERDICT_MS, caller)(position, 'verdict');
  const review =
    verdict === 'lost' && line.moves.length
      ? await solver.review(puzzle, line, caller, VERDICT_MS)
      : undefined;
  const source = sourceOf(ctx, puzzle);
  return { viewer, context: { puzzle, line, game, position, verdict, review, source } };
}
