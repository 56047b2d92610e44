/**
 * Streaks of daily puzzles. A day is over only when it is over everywhere on Earth, so no journey
 * or change of the clocks can close it early.
 * @module
 */
import { dateOf, DAY_MS, dayOf } from '../../core/dates';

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

function lengthOf([first, last]: Runs[number]): number {
  return last - first + 1;
}

/**
 * The player's streak: the longest run that today's or yesterday's puzzle can still extend. An
 * older run does not count, even while {@link streakToSave} offers it.
 */
export function currentStreak(runs: Runs, today: string): number {
  return Math.max(0, ...runs.filter(([, last]) => last >= dayOf(today) - 2).map(lengthOf));
}

/** The length of the run that holds `date`, or 0 if that day was not won in time. */
export function streakOn(runs: Runs, date: string): number {
  const run = runs.find(([first, last]) => first <= dayOf(date) && dayOf(date) <= last);
  return run ? lengthOf(run) : 0;
}

/** A run that a missed day is about to end. */
export interface StreakToSave {
  length: number;
  /** The first day that was missed. */
  date: string;
  /** When that day stops counting, in milliseconds since 1970. */
  deadline: number;
  /** Another day before today was missed too. */
  hasMoreGaps: boolean;
}

/** The longest run that stops before yesterday and whose next day can still be won in time. */
export function streakToSave(runs: Runs, today: string, now: number): StreakToSave | undefined {
  const yesterday = dayOf(today) - 1;
  const [run] = runs
    .filter(([, last]) => last < yesterday && last + 1 >= oldestOpenDay(now))
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  if (!run) return undefined;
  const missed = run[1] + 1;
  const daysAfter = Array.from({ length: yesterday - missed }, (_, index) => missed + 1 + index);
  return {
    length: lengthOf(run),
    date: dateOf(missed),
    // The day after the missed one ends last in the zone that is twelve hours behind UTC.
    deadline: (missed + 2.5) * DAY_MS,
    hasMoreGaps: daysAfter.some((day) => !includes(runs, day)),
  };
}
