/**
 * The player's time zone, and the date there.
 * @module
 */
import type { Request } from 'express';
import { LRUCache } from 'lru-cache';
import { cookieOf } from './request';

/** By zone, because making a date format is slow. */
const calendars = new LRUCache<string, Intl.DateTimeFormat | false>({ max: 500 });

/** A format for a zone's dates, in English, which every build of Node has. False for an unknown zone. */
function calendarOf(timeZone: string): Intl.DateTimeFormat | false {
  if (!calendars.has(timeZone)) {
    try {
      calendars.set(
        timeZone,
        new Intl.DateTimeFormat('en-US', {
          timeZone,
          year: 'numeric',
          month: '2-digit',
          day: '2-digit',
        }),
      );
    } catch {
      calendars.set(timeZone, false);
    }
  }
  return calendars.get(timeZone) ?? false;
}

/** The date at a moment in a zone. */
export function dateIn(zone: string, time: number): string {
  const calendar = zone !== 'UTC' && calendarOf(zone);
  if (!calendar) return new Date(time).toISOString().slice(0, 10);
  const [month, day, year] = calendar.format(time).split('/');
  return `${year}-${month}-${day}`;
}

/** The player's time zone; UTC if they have named none that exists. */
export function zoneOf(req: Request): string {
  const zone = cookieOf(req, 'tz');
  return zone && calendarOf(zone) ? zone : 'UTC';
}
