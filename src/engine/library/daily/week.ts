/**
 * The calendar that the daily puzzles of all games share. A date keeps its puzzle for ever, so
 * nothing that chooses one may change: a new weekly plan needs a new first date.
 * @module
 */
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

/** The seed of a game's puzzle on a date. */
export function dailySeed(game: GameName, date: string): string {
  return `daily ${game} ${date}`;
}
