/**
 * Figures about a player's daily puzzles. Days after `today` are left out of all of them.
 *
 * @module
 */
import { dateOf, dayOf } from '../../core/dates';
import type { Effort } from '../../core/score';
import type { Runs } from './streak';

/** Wins on this try or a later one are counted together. */
export const MAX_TRIES_APART = 5;

/** How many first wins came on each try, and how many with help or pasted moves. */
export interface Spread {
  /** From the first try to {@link MAX_TRIES_APART}. */
  byTry: number[];
  helped: number;
}

function upTo(runs: Runs, today: string): Runs {
  const day = dayOf(today);
  return runs
    .filter(([first]) => first <= day)
    .map(([first, last]) => [first, Math.min(last, day)]);
}

/** The length of the longest run. */
export function bestStreak(runs: Runs, today: string): number {
  return upTo(runs, today).reduce((best, [first, last]) => Math.max(best, last - first + 1), 0);
}

/** How many days the runs hold. */
export function countDays(runs: Runs, today: string): number {
  return upTo(runs, today).reduce((sum, [first, last]) => sum + last - first + 1, 0);
}

/** The dates of the last `count` days of the runs, the latest first. */
export function latestDates(runs: Runs, today: string, count: number): string[] {
  const dates: string[] = [];
  for (const [first, last] of upTo(runs, today).slice(-count).reverse()) {
    for (let day = last; day >= first && dates.length < count; day--) dates.push(dateOf(day));
  }
  return dates;
}

/** How first wins are spread over tries. */
export function spreadOf(wins: readonly Effort[]): Spread {
  const unaided = wins.filter(({ sawHelp, pasted }) => !sawHelp && !pasted);
  const byTry = Array.from(
    { length: MAX_TRIES_APART },
    (_, index) =>
      unaided.filter(({ tries }) => Math.min(tries, MAX_TRIES_APART) === index + 1).length,
  );
  return { byTry, helped: wins.length - unaided.length };
}
