/**
 * Opens a player's game as its play page shows it.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { type DailyContext, reopenDaily } from '../../engine/library/daily/play';
import type { PlayWithLedger } from '../../engine/play/batch';
import { isQuizSet } from '../../players/groups/assignments';
import type { Player } from '../../players/player';
import type { Context } from '../http/context';
import { zoneOf } from '../http/zone';

/** The puzzle as the player left it, and what is needed to judge it if it is a daily one. */
export async function openGame(
  ctx: Context,
  player: Player,
  puzzle: Puzzle,
): Promise<PlayWithLedger & { daily?: DailyContext }> {
  const { play: saved, ledger } = await player.games.openWithLedger(puzzle);
  const play = (await isQuizSet(player, puzzle)) ? { ...saved, mustAnswer: true } : saved;
  if (!puzzle.daily) return { play, ledger };
  const runs = await player.streaks.runs(puzzle.game);
  const daily = { date: puzzle.daily, now: ctx.services.now(), runs, zone: zoneOf(ctx, player) };
  return { play: reopenDaily(play, daily), ledger, daily };
}
