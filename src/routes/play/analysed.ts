/**
 * Counts the analysis board as help, by whatever way it was opened. Opening it must not write to
 * the store, so it leaves a note in a cookie, which the next press in that puzzle reads.
 *
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { shortHash } from '../../engine/core/random';
import type { Play } from '../../engine/play/play';
import { NEWCOMER } from '../../engine/play/newcomer';
import { tagOf } from '../../players/devices/tags';
import { LIFETIME_MS } from '../../players/lifetime';
import { Player } from '../../players/player';
import type { Viewer } from '../../views/viewer';
import type { Context } from '../http/context';
import { cookieOf, cookieOptions, isPrefetch, referringPath } from '../http/request';

const COOKIE = 'analysed';
const MAX_NOTES = 30;

/** Several players may share a browser, so a note names the player as well as the puzzle. */
const noteOf = (playerTag: string, { key }: Puzzle): string => shortHash(`${playerTag} ${key}`);

function notesIn(ctx: Context): string[] {
  return cookieOf(ctx, COOKIE)?.match(/\w{1,16}/g) ?? [];
}

function otherNotes(ctx: Context, { id }: Player, puzzle: Puzzle): string[] {
  const own = [tagOf(id), NEWCOMER].map((tag) => noteOf(tag, puzzle));
  return notesIn(ctx).filter((note) => !own.includes(note));
}

function keep(ctx: Context, notes: readonly string[]): void {
  const options = { ...cookieOptions(ctx), httpOnly: true };
  if (!notes.length) ctx.res.clearCookie(COOKIE, options);
  else
    ctx.res.cookie(COOKIE, notes.slice(0, MAX_NOTES).join('.'), {
      ...options,
      maxAge: LIFETIME_MS,
    });
}

/** Notes that the viewer analysed a puzzle. A stranger who only opens a shared link gets no cookie. */
export function noteAnalysis(ctx: Context, viewer: Viewer, puzzle: Puzzle): void {
  if (isPrefetch(ctx) || !(ctx.req.headers.cookie || referringPath(ctx))) return;
  const note = noteOf(viewer.playerTag || NEWCOMER, puzzle);
  if (!notesIn(ctx).includes(note)) keep(ctx, [note, ...notesIn(ctx)]);
}

/** Whether the player has analysed the puzzle since that was last counted. */
export function hasAnalysed(ctx: Context, player: Player, puzzle: Puzzle): boolean {
  const { length } = notesIn(ctx);
  return length > 0 && otherNotes(ctx, player, puzzle).length < length;
}

/** Drops the note once the try that goes on is marked. After a restart, it stays for the new try. */
export function settleAnalysis(ctx: Context, player: Player, play: Play): void {
  if (play.current.helped && hasAnalysed(ctx, player, play.puzzle))
    keep(ctx, otherNotes(ctx, player, play.puzzle));
}
