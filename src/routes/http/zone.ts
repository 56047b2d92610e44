/**
 * The player's time zone, and the date there.
 * @module
 */
import { LRUCache } from 'lru-cache';
import { DAY_MS } from '../../engine/core/dates';
import { Player } from '../../players/player';
import type { DayTimes } from '../../views/library/today';
import type { Context } from './context';
import { cookieOf, cookieOptions } from './request';

/** Every zone differs from UTC by a multiple of this. */
const QUARTER_HOUR_MS = 900_000;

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

/** Whether there is a time zone of this name. */
export function isZone(name: string): boolean {
  return Boolean(calendarOf(name));
}

/** The zone that the player chose, or `''`. Earlier releases kept that choice only in cookies. */
export function chosenZoneOf(ctx: Context, player: Player | undefined): string {
  const zone = player?.preferences.zone ?? (cookieOf(ctx, 'tz-chosen') && cookieOf(ctx, 'tz'));
  return zone && isZone(zone) ? zone : '';
}

/** The zone that the player chose, else the device's, else UTC. */
export function zoneOf(ctx: Context, player: Player | undefined): string {
  const zone = chosenZoneOf(ctx, player) || cookieOf(ctx, 'tz');
  return zone && isZone(zone) ? zone : 'UTC';
}

/** Leaves the cookie `tz` to the page's script again, if it held a chosen zone. */
export function forgetZone(ctx: Context): void {
  const options = cookieOptions(ctx);
  if (cookieOf(ctx, 'tz-chosen'))
    ctx.res.clearCookie('tz', options).clearCookie('tz-chosen', options);
}

/** A time, and the start of the next day in a zone. That is searched for, since clocks may change. */
export function dayTimes(zone: string, now: number): DayTimes {
  const today = dateIn(zone, now);
  let before = Math.floor(now / QUARTER_HOUR_MS);
  let after = before + (2 * DAY_MS) / QUARTER_HOUR_MS;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dateIn(zone, middle * QUARTER_HOUR_MS) > today) after = middle;
    else before = middle;
  }
  return { now, nextDay: after * QUARTER_HOUR_MS };
}
