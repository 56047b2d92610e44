/**
 * Loads what the suggestions on `/today` and `/puzzles` are made from.
 * @module
 */
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import type { Prospects } from '../../views/library/suggestions';
import { nextTasks } from '../groups/panel';
import type { Context } from '../http/context';
import { mistakesOf } from '../study/practice';

/** No review of a lost game is begun after this long. */
const REVIEW_MS = 20;

/** The player's set work, unfinished game, levels and latest loss that they have not solved. */
export async function prospectsOf(ctx: Context): Promise<Prospects> {
  const { player, viewer } = await ctx.visitor();
  const games = new Set([...(Object.keys(viewer.lastPlayed) as GameName[]), ...GAME_NAMES]);
  const [task] = await nextTasks(player, []);
  const [unfinished] = await player.games.inProgress(1);
  const levels = await Promise.all(
    [...games].map(async (game) => ({ game, standing: await player.ratings.standing(game) })),
  );
  const loss = (await mistakesOf(ctx, REVIEW_MS)).find(({ solved }) => !solved);
  return { task, unfinished, levels, loss };
}
