/**
 * Time zones, and the date in each.
 * @module
 */
import { DAY_MS } from './dates';

/** Every zone differs from UTC by a multiple of this. */
const QUARTER_HOUR_MS = 900_000;

/** Making a date format is slow, so each zone's is kept. Visitors name the zones, so there is a limit. */
const calendars = new Map<string, Intl.DateTimeFormat | undefined>();
const MAX_CALENDARS = 500;

/** A format for a zone's dates, in English, which every build of Node has. An unknown zone has none. */
function calendarOf(timeZone: string): Intl.DateTimeFormat | undefined {
  if (!calendars.has(timeZone)) {
    if (calendars.size >= MAX_CALENDARS) calendars.clear();
    const style = { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' } as const;
    try {
      calendars.set(timeZone, new Intl.DateTimeFormat('en-US', style));
    } catch {
      calendars.set(timeZone, undefined);
    }
  }
  return calendars.get(timeZone);
}

/** Whether there is a time zone of this name. */
export function isZone(name: string): boolean {
  return calendarOf(name) !== undefined;
}

/** The date at a moment in a zone. */
export function dateIn(zone: string, time: number): string {
  const calendar = zone !== 'UTC' && calendarOf(zone);
  if (!calendar) return new Date(time).toISOString().slice(0, 10);
  const [month, day, year] = calendar.format(time).split('/');
  return `${year}-${month}-${day}`;
}

/** The moment at which the next day begins in a zone. It is searched for, since clocks may change. */
export function nextDayIn(zone: string, now: number): number {
  const today = dateIn(zone, now);
  let before = Math.floor(now / QUARTER_HOUR_MS);
  let after = before + (2 * DAY_MS) / QUARTER_HOUR_MS;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dateIn(zone, middle * QUARTER_HOUR_MS) > today) after = middle;
    else before = middle;
  }
  return after * QUARTER_HOUR_MS;
}
