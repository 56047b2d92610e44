/**
 * Asks for the study of a position, for the analysis board and for `analysis.json`.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import type { Position } from '../../engine/core/rules';
import type { GameName } from '../../engine/games/names';
import type { Findings } from '../../engine/study/findings';
import { summaryOf } from '../../engine/study/summary';
import type { Caller } from '../../threads/caller';
import { queueSearches } from '../http/caller';
import { type Context, contextOf, type Routes } from '../http/context';
import { lineOf, puzzleOf } from '../http/puzzle';
import { sendText } from '../http/reply';
import { thinksLong } from '../http/request';
import { ignoreCookies } from '../middleware/session';

/** The study of a position: a recent one, or else a new one when the client's turn comes. */
export async function findingsOn(
  ctx: Context,
  puzzle: Puzzle,
  position: Position,
): Promise<Findings> {
  const { analyst } = ctx.services;
  const isLong = thinksLong(ctx);
  const began = performance.now();
  const recent = (): Findings | undefined => analyst.recent(puzzle, position, isLong);
  const search = async (caller: Caller): Promise<Findings> =>
    recent() ?? { study: await analyst.study(puzzle, position, isLong, began, caller), isLong };
  return recent() ?? queueSearches(ctx, isLong ? 'long' : 'short', search);
}

/** Marks the replies of `analysis.json` as JSON. Add it before the guards, so that it covers their refusals. */
export function markAnalysisJson(router: Routes): void {
  router.before('/:game/analysis.json', (ctx) => (ctx.repliesInJson = true));
}

/** Adds a game's `analysis.json`. */
export function analysisJsonRoutes(router: Routes, game: GameName): void {
  router.express.get(`/${game}/analysis.json`, ignoreCookies, async (req) => {
    const ctx = contextOf(req);
    const puzzle = await puzzleOf(ctx, game);
    const { moves, positions } = lineOf(ctx, puzzle);
    const { study } = await findingsOn(ctx, puzzle, positions[moves.length]);
    sendText(ctx, 'application/json', JSON.stringify(summaryOf(puzzle.rules, study)));
  });
}
