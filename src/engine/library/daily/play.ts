/**
 * What a win of a daily puzzle counts for.
 * @module
 */
import { dateIn } from '../../core/zones';
import { currentOutcome, withMessage, type Play } from '../../play/play';
import { restart } from '../../play/tries';
import { hasDay, isInTime, type Runs } from './streak';

/** What is needed to judge a game of a daily puzzle. */
export interface DailyContext {
  /** The date whose puzzle it is. */
  date: string;
  /** In milliseconds since 1970. */
  now: number;
  /** The player's time zone. */
  zone: string;
  /** The days that count for the player's streak so far. */
  runs: Runs;
}

/** A won daily puzzle, to be recorded. */
export interface DailyWin {
  date: string;
  /** It adds its day to the streak. */
  isInTime: boolean;
}

/** What to record for a win. A win ahead of its day is not recorded. */
export function judgeDailyWin({ date, now, zone, runs }: DailyContext): DailyWin | undefined {
  const today = dateIn(zone, now);
  return date <= today ? { date, isInTime: isInTime(date, today, runs, now) } : undefined;
}

/**
 * Restarts a daily puzzle that was won ahead of its day, now that a win would count. A player who
 * has since chosen to bring that win back keeps it on the board.
 */
export function reopenDaily(play: Play, daily: DailyContext): Play {
  if (currentOutcome(play) !== 'won' || hasDay(daily.runs, daily.date)) return play;
  if (!judgeDailyWin(daily)?.isInTime) return play;
  const wasBroughtBack = !play.screen.moved && dateIn(daily.zone, play.current.time) >= daily.date;
  return wasBroughtBack ? play : withMessage(restart(play), { kind: 'play.dailyAgain' });
}
