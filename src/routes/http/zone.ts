/**
 * The player's time zone, and the date there.
 * @module
 */
import type { Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { Player } from '../../players/player';
import { cookieOf, cookieOptions } from './request';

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
export function chosenZoneOf(req: Request, player: Player | undefined): string {
  const zone = player?.preferences.zone ?? (cookieOf(req, 'tz-chosen') && cookieOf(req, 'tz'));
  return zone && isZone(zone) ? zone : '';
}

/** The zone that the player chose, else the device's, else UTC. */
export function zoneOf(req: Request, player: Player | undefined): string {
  const zone = chosenZoneOf(req, player) || cookieOf(req, 'tz');
  return zone && isZone(zone) ? zone : 'UTC';
}

/** Leaves the cookie `tz` to the page's script again, if it held a chosen zone. */
export function forgetZone(req: Request, res: Response): void {
  const options = cookieOptions(req);
  if (cookieOf(req, 'tz-chosen')) res.clearCookie('tz', options).clearCookie('tz-chosen', options);
}
