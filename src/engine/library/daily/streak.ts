/**
 * Streaks of daily puzzles. A day is over only when it is over everywhere on Earth, so no journey
 * or change of the clocks can close it early.
 * @module
 */
import { DAY_MS, dayOf } from '../../core/dates';

/** Runs of consecutive days that were won in time, as first and last day, oldest first. */
export type Runs = readonly (readonly [number, number])[];

/** The union of two sets of runs. */
export function mergeRuns(a: Runs, b: Runs): Runs {
  const joined: [number, number][] = [];
  for (const [first, last] of [...a, ...b].sort((x, y) => x[0] - y[0])) {
    const before = joined.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

/** The runs without the days that have not begun anywhere. The earliest zone is 14 hours ahead of UTC. */
export function withoutFuture(runs: Runs, now: number): Runs {
  const newest = Math.floor(now / DAY_MS + 14 / 24);
  return runs
    .filter(([first]) => first <= newest)
    .map(([first, last]) => [first, Math.min(last, newest)]);
}

/** Adds a won day. */
export function addDay(runs: Runs, date: string): Runs {
  return mergeRuns(runs, [[dayOf(date), dayOf(date)]]);
}

function includes(runs: Runs, day: number): boolean {
  return runs.some(([first, last]) => first <= day && day <= last);
}

/** Whether this day counts already. */
export function hasDay(runs: Runs, date: string): boolean {
  return includes(runs, dayOf(date));
}

/** The oldest day that is still yesterday somewhere, which is twelve hours behind UTC. */
function oldestOpenDay(now: number): number {
  return Math.floor(now / DAY_MS - 0.5) - 1;
}

/**
 * Whether a win of the puzzle of `date` counts: it is the player's today or yesterday, or it
 * carries on a run and is still yesterday somewhere. `now` is in milliseconds since 1970.
 */
export function isInTime(date: string, today: string, runs: Runs, now: number): boolean {
  const day = dayOf(date);
  const age = dayOf(today) - day;
  if (age <= 1) return age >= 0;
  return day >= oldestOpenDay(now) && includes(runs, day - 1);
}

/** The length of the longest run that can still be extended. */
export function currentStreak(runs: Runs, now: number): number {
  const alive = runs.filter(([, last]) => last + 1 >= oldestOpenDay(now));
  return Math.max(0, ...alive.map(([first, last]) => last - first + 1));
}
