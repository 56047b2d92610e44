/**
 * The calendar that the daily puzzles of all games share. A date keeps its puzzle for ever, so
 * nothing that chooses one may change: a new weekly plan needs a new first date.
 * @module
 */
import { dayOf } from '../../core/dates';
import type { Level } from '../../core/puzzle';
import type { GameName } from '../../games/names';

/**
 * From this date, puzzles get harder from Monday to Sunday. Before it, every day has a generated
 * puzzle of medium level.
 */
export const WEEKLY_PLAN_START = '2027-01-01';

/** The weekday of a day, where Monday is 0. */
export function weekdayOf(day: number): number {
  return (day + 3) % 7;
}

/** How hard a date's puzzles are: easy on Monday and Tuesday, hard at the weekend, and else medium. */
export function dailyLevel(date: string): Level {
  const weekday = weekdayOf(dayOf(date));
  if (date < WEEKLY_PLAN_START) return 'medium';
  return weekday < 2 ? 'easy' : weekday < 5 ? 'medium' : 'hard';
}

/** The seed of a game's puzzle on a date. */
export function dailySeed(game: GameName, date: string): string {
  return `daily ${game} ${date}`;
}
