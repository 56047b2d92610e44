/**
 * Gives a player's presses to the engine, and saves what comes of them.
 * @module
 */
import type { CachedAnalysis } from '../../engine/coach/advice';
import type { Puzzle } from '../../engine/core/puzzle';
import { resultKeyOf } from '../../engine/lessons/lessons';
import {
  applyBatch,
  applyPress,
  type BatchContext,
  type BatchResult,
  type ReadPress,
} from '../../engine/play/batch';
import type { Command } from '../../engine/play/command';
import type { Play } from '../../engine/play/play';
import { changesGame } from '../../engine/play/press';
import { NO_COACH, type CommandResult } from '../../engine/play/reduce';
import { noteProgress } from '../../players/groups/progress';
import type { Player } from '../../players/player';
import { yielding } from '../../players/yielding';
import type { Context } from '../http/context';
import { checkPlace } from './form';
import { openGame } from './game';

/** Why a press did not act: the game has moved on elsewhere, or it is no longer in the store. */
export const STALE_REASONS = ['overtaken', 'gone'] as const;

/** One of {@link STALE_REASONS}. */
export type StaleReason = (typeof STALE_REASONS)[number];

/** What came of a request's presses. */
export interface PressResult extends Pick<BatchResult, 'play' | 'conflict'> {
  before: Play;
  stale?: StaleReason;
}

/** Saves what came of a press, apart from the game itself and the player's rows in groups. */
async function record(
  player: Player,
  { play, coach, sums, score, dailyWin }: CommandResult,
  cached?: CachedAnalysis,
): Promise<void> {
  const { game, daily } = play.puzzle;
  player.preferences.set({ coach, sums });
  await player.losses.note(play, cached);
  await player.ratings.note(play, player.preferences.get().coach);
  if (daily && play.screen.moved) await player.streaks.addPlayedDay(game, daily);
  if (!score) return;
  await player.results.save(resultKeyOf(play.puzzle), score, play.effort);
  if (dailyWin) await player.results.saveDaily(game, dailyWin.date, score, play.effort);
  if (dailyWin?.isInTime) await player.streaks.addDay(game, dailyWin.date);
}

async function save(
  player: Player,
  { play, ledger, results }: BatchResult,
  cached?: CachedAnalysis,
): Promise<void> {
  await player.games.save(play, ledger);
  for (const result of results) await record(player, result, cached);
  await noteProgress(player, results);
}

/** Carries out the presses of a play page, and saves them in one transaction. */
export function savePresses(
  ctx: Context,
  puzzle: Puzzle,
  presses: readonly ReadPress[],
): Promise<PressResult> {
  const { solver, now } = ctx.services;
  return ctx.updatePlayer(async (player) => {
    const { daily, ...saved } = await openGame(ctx, player, puzzle);
    const context: BatchContext = {
      now: now(),
      daily,
      isCoachOn: player.preferences.get().coach,
      isQuizOn: player.preferences.get().sums,
      knownVerdict: (position) => solver.cached(puzzle)(position, 'verdict')?.verdict,
    };
    let batch = applyBatch(saved, [], context);
    for await (const press of yielding(presses)) {
      checkPlace(batch.play, press);
      batch = applyPress(batch, press, context);
    }
    const before = saved.play;
    // A program's move, which has no origin, was probably refused only because the store lost its game.
    if (player.isMissing && !presses[0].origin && batch.play.screen.refused)
      return { before, play: before, stale: 'gone' };
    if (batch.ledger !== saved.ledger) await save(player, batch, solver.cached(puzzle));
    const stale = batch.isOvertaken
      ? (await player.games.has(puzzle))
        ? 'overtaken'
        : 'gone'
      : undefined;
    return { before, play: batch.play, conflict: batch.conflict, stale };
  });
}

/** Carries out a press that is made on another page, such as a replay or an editor. */
export async function runCommand(player: Player, puzzle: Puzzle, command: Command): Promise<void> {
  const saved = await player.games.openWithLedger(puzzle);
  const batch = applyBatch(saved, [{ command }], { ...NO_COACH, now: player.transaction.now });
  const hasNews = batch.play.screen.message !== saved.play.screen.message;
  if (hasNews || changesGame(saved.play, batch.play)) await save(player, batch);
}
