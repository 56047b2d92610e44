/**
 * Saves the settings form. Language and time zone belong to the device, so they are cookies.
 * @module
 */
import type { Request, Response } from 'express';
import { HOLE_LABELS, THEMES } from '../../engine/play/preferences';
import { LIFETIME_MS } from '../../players/lifetime';
import { LANGUAGE_CODES } from '../../views/language/languages';
import { updatePlayer } from '../http/player';
import { cookieOf, cookieOptions, formOf, HttpError } from '../http/request';
import { viewerOf } from '../http/visitor';
import type { Services } from '../services';

function choice<T extends string>(text: string | undefined, choices: readonly T[]): T | undefined {
  const chosen = choices.find((each) => each === text);
  if (text !== undefined && !chosen) throw new HttpError(400, { kind: 'you.badForm' });
  return chosen;
}

function checkZone(timeZone: string): void {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    throw new HttpError(400, { kind: 'you.badForm' });
  }
}

/** Leaves the time zone to the page's script again, if the player had chosen one. */
export function forgetZone(req: Request, res: Response): void {
  const options = cookieOptions(req);
  if (cookieOf(req, 'tz-chosen')) res.clearCookie('tz', options).clearCookie('tz-chosen', options);
}

/** Saves the fields that the form has. An empty `tz` leaves the zone to the page's script. */
export async function saveSettings(req: Request, res: Response, services: Services): Promise<void> {
  const { tz, ...form } = formOf(req, ['lang', 'labels', 'tz', 'theme']);
  const language = choice(form.lang, LANGUAGE_CODES);
  const changes = { labels: choice(form.labels, HOLE_LABELS), theme: choice(form.theme, THEMES) };
  if (tz) checkZone(tz);
  await updatePlayer(req, res, services, (player) => {
    player.preferences.set(changes);
    player.profile.update({ lasting: true });
  });

  const lasting = { ...cookieOptions(req), maxAge: LIFETIME_MS };
  // A language that was left alone goes on following the browser's.
  if (language && language !== viewerOf(req, services).language) {
    res.cookie('lang', language, lasting);
  }
  if (tz) res.cookie('tz', tz, { ...lasting, encode: String }).cookie('tz-chosen', '1', lasting);
  else if (tz === '') forgetZone(req, res);
}
