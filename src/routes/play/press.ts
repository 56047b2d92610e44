/**
 * Loads a player's game, gives a command to the engine, and saves what comes of it.
 * @module
 */
import type { CachedAnalysis } from '../../engine/coach/advice';
import type { Puzzle } from '../../engine/core/puzzle';
import { type DailyContext, reopenDaily } from '../../engine/library/daily/play';
import type { Command } from '../../engine/play/command';
import { effortOf } from '../../engine/play/effort';
import type { Play } from '../../engine/play/play';
import { type PageContext, step, type StepResult } from '../../engine/play/step';
import { noteStep } from '../../players/groups/progress';
import type { Player } from '../../players/player';
import { dateIn } from '../http/zone';
import type { PlayForm } from './form';
import { showedPosition, stateOf } from './stamp';

/** A second press of one direction within this time is a double click. */
const DOUBLE_CLICK_MS = 1500;

/** Why a press did not act: the game has moved on elsewhere, or it is no longer in the store. */
export const STALE_REASONS = ['overtaken', 'gone'] as const;

/** One of {@link STALE_REASONS}. */
export type StaleReason = (typeof STALE_REASONS)[number];

/** Whose game it is, and when. */
export interface PlayerContext {
  player: Player;
  zone: string;
  now: number;
  /** The date of which the puzzle is the daily one, if its address says so and that is true. */
  dailyDate?: string;
  /** The player has used the analysis board on this puzzle, and no try is marked for it yet. */
  sawAnalysis?: boolean;
}

/** A pressed button, ready to be carried out. */
export interface Press extends Omit<PlayForm, 'command'> {
  command: Command;
  /** For a command that took a search: the state that it searched from. */
  searchedState?: string;
}

/** What came of a press. */
export interface PressResult {
  before: Play;
  play: Play;
  stale?: StaleReason;
  /** The game had been moved elsewhere, and now has both lines. */
  hasConflict?: boolean;
}

/** The puzzle as the player left it, and what is needed to judge it if it is a daily one. */
export async function openGame(
  { player, zone, now, dailyDate: date }: PlayerContext,
  puzzle: Puzzle,
): Promise<{ play: Play; daily?: DailyContext }> {
  const play = await player.games.open(puzzle);
  if (!date) return { play };
  const runs = await player.streaks.runs(puzzle.game);
  const daily = { date, now, runs, dateAt: (time: number) => dateIn(zone, time) };
  return { play: reopenDaily(play, daily), daily };
}

/** What `step` needs to know of a player and their puzzle. */
export function pageContextOf(
  player: Player,
  cached: CachedAnalysis,
  daily?: DailyContext,
): PageContext {
  const isCoachOn = player.preferences.get().coach;
  const knownVerdict: PageContext['knownVerdict'] = (position) =>
    cached(position, 'verdict')?.verdict;
  return { sawCoach: isCoachOn, isCoachOn, knownVerdict, daily };
}

/** Saves all that came of a step, except the game itself. */
export async function record(
  player: Player,
  { play, coach, score, dailyWin }: StepResult,
): Promise<void> {
  const { game, key, daily } = play.puzzle;
  if (coach !== undefined) player.preferences.set({ coach });
  await player.losses.note(play);
  await noteStep(player, { play, score, dailyWin });
  if (daily && play.screen.moved) await player.streaks.addPlayedDay(game, daily);
  if (!score) return;
  await player.results.save(key, score, effortOf(play));
  if (dailyWin) await player.results.saveDaily(game, dailyWin.date, score, effortOf(play));
  if (dailyWin?.isInTime) await player.streaks.addDay(game, dailyWin.date);
}

/** Carries out a press on the play page, unless it is a repeat or the page was out of date. */
export async function applyPress(
  context: PlayerContext,
  puzzle: Puzzle,
  { command, fields, stamp, searchedState }: Press,
  cached: CachedAnalysis,
): Promise<PressResult> {
  const { player, now } = context;
  const { play: before, daily } = await openGame(context, puzzle);
  const last = await player.games.lastPress(puzzle);
  const unchanged = { before, play: before };

  // If the last press had this stamp too, the page is behind only by its own quick clicks.
  const isSamePage = stamp !== undefined && stamp.text === last?.stamp;
  if (isSamePage && fields === last.fields) return unchanged;
  const needsSelection =
    command.type === 'click' || (command.type === 'direction' && !command.from);
  const isUpToDate =
    !stamp || stamp.state === stateOf(before) || (!needsSelection && showedPosition(stamp, before));
  if (!isSamePage && !isUpToDate) {
    return { ...unchanged, stale: (await player.games.has(puzzle)) ? 'overtaken' : 'gone' };
  }

  const page = pageContextOf(player, cached, daily);
  const isOutdated = searchedState !== undefined && searchedState !== stateOf(before);
  const result = step(before, isOutdated ? { type: 'none' } : command, {
    ...page,
    sawAnalysis: context.sawAnalysis,
    sawCoach: stamp?.sawCoach ?? page.sawCoach,
  });
  if (result.play.screen.refused) {
    const isRepeat = fields === last?.fields && now - last.time < DOUBLE_CLICK_MS;
    if (isRepeat && command.type === 'direction') return unchanged;
    if (player.isMissing && !stamp) return { ...unchanged, stale: 'gone' };
  }
  await player.games.save(result.play, { press: { stamp: stamp?.text ?? '', fields } });
  await record(player, result);
  return { before, play: result.play };
}

/** Carries out a command that comes from another page, such as a replay or an editor. */
export async function runCommand(player: Player, puzzle: Puzzle, command: Command): Promise<void> {
  const before = await player.games.open(puzzle);
  const { play } = step(before, command);
  if (play !== before) await player.games.save(play);
}
