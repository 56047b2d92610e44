/**
 * Whether the play page's fold is open when a page loads. It is kept in a cookie of the browser's
 * session, which the page's script also sets and clears (`public/script/instant/fold.ts`).
 * @module
 */
import type { Context } from '../http/context';
import { cookieOf, cookieOptions, formOf, wantsFragment } from '../http/request';

const COOKIE = 'fold';

/** Whether this browser wants the fold open. */
export function isFoldOpen(ctx: Context): boolean {
  return cookieOf(ctx, COOKIE) === 'open';
}

/**
 * Notes in a cookie that the play page's fold is open, after a typed move or a plain form from
 * inside it. `fold=closed` clears the cookie and gives true, since that form asks for nothing else.
 */
export function noteFold(ctx: Context): boolean {
  const { fold, move } = formOf(ctx, ['fold', 'move']);
  if (fold === 'closed') ctx.res.clearCookie(COOKIE, cookieOptions(ctx));
  if (fold === 'open' && (move !== undefined || !wantsFragment(ctx)))
    ctx.res.cookie(COOKIE, fold, cookieOptions(ctx));
  return fold === 'closed';
}
