/**
 * Calendar days. A date is `YYYY-MM-DD`, and a day is its number since 1970.
 * @module
 */

/** The length of a day. */
export const DAY_MS = 86_400_000;

/** The day of a date, or `NaN` for text that is none. */
export function dayOf(date: string): number {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY_MS : NaN;
  return day >= 0 && dateOf(day) === date ? day : NaN;
}

/** The date of a day. */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Gives the time, in milliseconds since 1970. */
export type Clock = () => number;
