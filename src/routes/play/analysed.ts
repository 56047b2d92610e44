/**
 * Counts the analysis board as help, by whatever way it was opened. Opening it must not write to
 * the store, so it leaves a note in a cookie, which the next press in that puzzle reads.
 *
 * @module
 */
import type { Request, Response } from 'express';
import type { Puzzle } from '../../engine/core/puzzle';
import { shortHash } from '../../engine/core/random';
import type { Play } from '../../engine/play/play';
import { NEWCOMER } from '../../engine/play/newcomer';
import { tagOf } from '../../players/devices/tags';
import { LIFETIME_MS } from '../../players/lifetime';
import { Player } from '../../players/player';
import type { Viewer } from '../../views/viewer';
import { cookieOf, cookieOptions, isPrefetch, referringPath } from '../http/request';

const COOKIE = 'analysed';
const MAX_NOTES = 30;

/** Several players may share a browser, so a note names the player as well as the puzzle. */
const noteOf = (playerTag: string, { key }: Puzzle): string => shortHash(`${playerTag} ${key}`);

function notesIn(req: Request): string[] {
  return cookieOf(req, COOKIE)?.match(/\w{1,16}/g) ?? [];
}

function otherNotes(req: Request, { id }: Player, puzzle: Puzzle): string[] {
  const own = [tagOf(id), NEWCOMER].map((tag) => noteOf(tag, puzzle));
  return notesIn(req).filter((note) => !own.includes(note));
}

function keep(req: Request, res: Response, notes: readonly string[]): void {
  const options = { ...cookieOptions(req), httpOnly: true };
  if (!notes.length) res.clearCookie(COOKIE, options);
  else res.cookie(COOKIE, notes.slice(0, MAX_NOTES).join('.'), { ...options, maxAge: LIFETIME_MS });
}

/** Notes that the viewer analysed a puzzle. A stranger who only opens a shared link gets no cookie. */
export function noteAnalysis(req: Request, res: Response, viewer: Viewer, puzzle: Puzzle): void {
  if (isPrefetch(req) || !(req.headers.cookie || referringPath(req))) return;
  const note = noteOf(viewer.playerTag || NEWCOMER, puzzle);
  if (!notesIn(req).includes(note)) keep(req, res, [note, ...notesIn(req)]);
}

/** Whether the player has analysed the puzzle since that was last counted. */
export function hasAnalysed(req: Request, player: Player, puzzle: Puzzle): boolean {
  const { length } = notesIn(req);
  return length > 0 && otherNotes(req, player, puzzle).length < length;
}

/** Drops the note once the try that goes on is marked. After a restart, it stays for the new try. */
export function settleAnalysis(req: Request, res: Response, player: Player, play: Play): void {
  if (play.current.helped && hasAnalysed(req, player, play.puzzle))
    keep(req, res, otherNotes(req, player, play.puzzle));
}
