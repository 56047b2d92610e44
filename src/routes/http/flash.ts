/**
 * Carries a notice across a redirect, in a cookie that the next page deletes. Unlike one in the
 * address, it does not come back on Back or reload.
 *
 * @module
 */
import type { Context } from './context';
import { cookieOf, cookieOptions } from './request';

const COOKIE = 'notice';
const FLASH_MS = 60_000;

/** Leaves a notice for the page that this reply redirects to. */
export function setFlash(ctx: Context, notice: string): void {
  ctx.res.cookie(COOKIE, notice, { ...cookieOptions(ctx), httpOnly: true, maxAge: FLASH_MS });
}

/** The waiting notice, if it is one of those that this page can show. It is given only once. */
export function takeFlash<T extends string>(ctx: Context, notices: readonly T[]): T | undefined {
  const waiting = cookieOf(ctx, COOKIE);
  const notice = notices.find((each) => each === waiting);
  if (notice) ctx.res.clearCookie(COOKIE, cookieOptions(ctx));
  return notice;
}
