/**
 * Carries out one press on a player's game, and saves it with its result.
 * @module
 */
import { noteLoss } from '../../engine/coach/hints';
import type { Puzzle } from '../../engine/core/puzzle';
import { addDay, hasDay, isInTime } from '../../engine/daily/streak';
import {
  currentOutcome,
  positionOf,
  withHelp,
  withMessage,
  type Play,
} from '../../engine/play/play';
import { scoreOf } from '../../engine/play/score';
import { restart } from '../../engine/play/tries';
import type { Player } from '../../players/player';
import type { Solver } from '../../solving/solver';
import { dateIn } from '../http/visitor';
import type { Act, Command } from './commands';
import { stateOf } from './stamp';

/** A second press of one direction within this time is a double click. */
const DOUBLE_CLICK_MS = 1500;

/** Why a press did not act: the page was overtaken, or its game is no longer in the store. */
export const STALE_REASONS = ['overtaken', 'gone'] as const;

/** One of {@link STALE_REASONS}. */
export type StaleReason = (typeof STALE_REASONS)[number];

/** Whose game it is, and when. */
export interface Occasion {
  player: Player;
  zone: string;
  now: number;
  /** The key of the real daily puzzle of the date that the address carries. */
  dailyKey?: string;
}

/** What came of a press. */
export interface Pressed {
  before: Play;
  play: Play;
  rebuff?: StaleReason;
}

/** Whether a press, as {@link Command} writes its fields, is one that can make a move. */
function isMove(fields: string = ''): boolean {
  return /^(cell|move|direction) /.test(fields);
}

/**
 * The puzzle as the player left it. A daily whose win did not count, as it came ahead of its day,
 * begins anew while it can; unless the player has since brought that win back.
 */
export async function openGame(occasion: Occasion, puzzle: Puzzle): Promise<Play> {
  const { player, zone, now, dailyKey } = occasion;
  const play = await player.games.open(puzzle);
  const { daily, game, key } = puzzle;
  if (!daily || key !== dailyKey || currentOutcome(play) !== 'won') return play;
  const runs = await player.streaks.runs(game);
  if (hasDay(runs, daily) || !isInTime(daily, dateIn(zone, now), runs, now)) return play;
  const wasMoved = !play.current.copied && isMove((await player.games.lastPress(puzzle))?.fields);
  if (!wasMoved && dateIn(zone, play.current.time) >= daily) return play;
  return withMessage(restart(play), { kind: 'play.dailyAgain' });
}

/** Notes what a coach that is on the page has told. It is help once it speaks of a move or a piece. */
function underCoach(play: Play, solver: Solver): Play {
  const known = solver.recall(play.puzzle)(positionOf(play), 'verdict');
  const noted = noteLoss(play, known?.verdict);
  return play.current.cursor || play.screen.selected ? withHelp(noted) : noted;
}

/** Records a game that a move has just ended, and the day if it is the win of a daily. */
async function recordResult({ player, zone, now, dailyKey }: Occasion, play: Play): Promise<void> {
  const { game, key, daily } = play.puzzle;
  await player.results.save(key, scoreOf(play));
  if (!daily || key !== dailyKey || currentOutcome(play) !== 'won') return;
  const today = dateIn(zone, now);
  const counts = isInTime(daily, today, await player.streaks.runs(game), now);
  if (counts || daily <= today) await player.results.saveDaily(game, daily, scoreOf(play));
  if (counts) await player.streaks.add(game, addDay([], daily));
}

/** Applies `act`, the change that a command asks for, unless the press is a repeat or out of date. */
export async function press(
  occasion: Occasion,
  puzzle: Puzzle,
  { fields, stamp, leadsTo }: Command,
  act: Act,
  solver: Solver,
): Promise<Pressed> {
  const { player, now } = occasion;
  const before = await openGame(occasion, puzzle);
  const last = await player.games.lastPress(puzzle);
  const unchanged = { before, play: before };

  // While the last press came from this very page, it is only that page's own clicks that it missed.
  const isSamePage = stamp !== undefined && stamp.text === last?.stamp;
  if (isSamePage && fields === last.fields) return unchanged;
  if (stamp && !isSamePage && stamp.state !== stateOf(before)) {
    return { ...unchanged, rebuff: (await player.games.has(puzzle)) ? 'overtaken' : 'gone' };
  }

  const sawCoach = stamp?.sawCoach ?? player.preferences.get().coach;
  const wasCoached = sawCoach && currentOutcome(before) === 'playing';
  let play = act(wasCoached ? underCoach(before, solver) : before, player, sawCoach);
  if (play.screen.refused) {
    const isRepeat = fields === last?.fields && now - last.time < DOUBLE_CLICK_MS;
    if (isRepeat && fields.startsWith('direction')) return unchanged;
    if (player.isMissing && !stamp) return { ...unchanged, rebuff: 'gone' };
  }

  const outcome = currentOutcome(play);
  const hasMoved = isMove(fields) && play.current.line !== before.current.line;
  const showsCoach = player.preferences.get().coach && outcome === 'playing' && !leadsTo;
  if (showsCoach || (sawCoach && hasMoved)) {
    play = underCoach(play, solver);
  }
  if (outcome === 'lost') play = noteLoss(play, 'lost');
  await player.games.save(play, { stamp: stamp?.text ?? '', fields });
  if (hasMoved && outcome !== 'playing') await recordResult(occasion, play);
  return { before, play };
}
