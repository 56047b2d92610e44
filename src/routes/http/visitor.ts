/**
 * Finds out whom a request is from: their language, their day and their preferences.
 * @module
 */
import type { Request, RequestHandler, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { DEFAULT_PREFERENCES } from '../../engine/play/preferences';
import { LIFETIME_MS } from '../../players/lifetime';
import type { Player } from '../../players/player';
import { LANGUAGE_CODES, type Language } from '../../views/language/languages';
import type { Viewer } from '../../views/viewer';
import type { Services } from '../services';
import { readPlayer } from './player';
import { cookieOf } from './request';

// Browsers send few different values, and working each out anew would be felt in a click.
const accepted = new LRUCache<string, Language>({ max: 500 });
const calendars = new LRUCache<string, Intl.DateTimeFormat | false>({ max: 500 });

/** The language of a code such as `de` or `pt-BR`, if we have it. */
function languageNamed(code?: string | null): Language | undefined {
  const wanted = code?.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGE_CODES.find((each) => each === wanted);
}

function languageAskedFor(req: Request): Language | undefined {
  return languageNamed(/[?&]lang=([\w-]+)/i.exec(req.url)?.[1]);
}

/** Keeps the language that an address asks for, even if the reply only leads on to another. */
export const keepLanguage: RequestHandler = (req, res, next) => {
  const asked = languageAskedFor(req);
  const path = req.baseUrl || '/';
  if (asked) res.cookie('lang', asked, { maxAge: LIFETIME_MS, path, sameSite: 'lax' });
  next();
};

function languageOf(req: Request): Language {
  const header = req.headers['accept-language'] ?? '';
  let language =
    languageAskedFor(req) ?? languageNamed(cookieOf(req, 'lang')) ?? accepted.get(header);
  if (!language) {
    language = req.acceptsLanguages().map(languageNamed).find(Boolean) ?? 'en';
    accepted.set(header, language);
  }
  return language;
}

/** Writes dates in a zone as `YYYY-MM-DD`, which is how Swedish has them; false for no zone. */
function calendarOf(timeZone: string): Intl.DateTimeFormat | false {
  if (!calendars.has(timeZone)) {
    try {
      calendars.set(timeZone, new Intl.DateTimeFormat('sv', { timeZone }));
    } catch {
      calendars.set(timeZone, false);
    }
  }
  return calendars.get(timeZone) ?? false;
}

/** The date at a moment in a zone. */
export function dateIn(zone: string, time: number): string {
  const calendar = zone !== 'UTC' && calendarOf(zone);
  return calendar ? calendar.format(time) : new Date(time).toISOString().slice(0, 10);
}

/** The player's time zone; UTC if they have named none that exists. */
export function zoneOf(req: Request): string {
  const zone = cookieOf(req, 'tz');
  return zone && calendarOf(zone) ? zone : 'UTC';
}

/** The viewer of a request. Without a player it has the usual preferences. */
export function viewerOf(req: Request, services: Services, player?: Player): Viewer {
  const { views } = services;
  const zone = zoneOf(req);
  return views.viewer({
    language: languageOf(req),
    preferences: player?.preferences.get() ?? DEFAULT_PREFERENCES,
    lastPlayed: player?.games.lastPlayed() ?? {},
    zone,
    today: dateIn(zone, services.now()),
    origin: `${req.protocol}://${req.host}`,
  });
}

/** The player as saved now, and their viewer. */
export async function loadVisitor(
  req: Request,
  res: Response,
  services: Services,
): Promise<{ player: Player; viewer: Viewer }> {
  const player = await readPlayer(req, res, services);
  return { player, viewer: viewerOf(req, services, player) };
}

/** The same, for a page that opens even while games cannot be read. */
export async function tryLoadVisitor(
  req: Request,
  res: Response,
  services: Services,
): Promise<{ player?: Player; viewer: Viewer }> {
  const player = await readPlayer(req, res, services).catch(() => undefined);
  return { player, viewer: viewerOf(req, services, player) };
}
