/**
 * How long cookies, sessions and players last.
 * @module
 */
import { DAY_MS } from '../engine/core/dates';

/** How long a player lasts after the last move. Browsers allow a cookie no more. */
export const LIFETIME_MS = 400 * DAY_MS;

/** A player who has made no move and chosen no setting lasts only a day. */
export function lifetimeOf(isLasting: boolean): number {
  return isLasting ? LIFETIME_MS : DAY_MS;
}

/**
 * The expiry time of something that is saved `now`, given its present one. A new time has a spare
 * day, so it changes at most once a day. A time too far ahead came from a wrong clock, and is replaced.
 */
export function renewExpiry(expires: number, lifetime: number, now: number): number {
  const isInRange = expires >= now + lifetime && expires <= now + LIFETIME_MS + 2 * DAY_MS;
  return isInRange ? expires : now + lifetime + DAY_MS;
}
