/**
 * How much one address may add to the store in a day. `changeDevice` counts every transaction
 * here, so a route need not count what it saves.
 * @module
 */
import { type Clock, DAY_MS } from '../../engine/core/dates';
import { MEGABYTE } from '../../players/quota';
import { clientOf, type Exchange, HttpError } from '../http/request';
import { WindowCounter } from '../http/window-counter';

/**
 * The multiple of the quota at which each kind of change is refused. Play goes on past the quota,
 * so that one pupil's imports cannot stop a class, and a flood of new players cannot stop old ones.
 */
const CEILINGS = {
  /** Imports, copies, groups, and anything else that is not named below. */
  storing: 1,
  /** A `playing` change from a browser that has no player yet. */
  arriving: 1.25,
  /** Moves, settings, signing in and out, and erasing. */
  playing: 2,
};

/** What a change is for, which decides when it is refused. */
export type Purpose = keyof typeof CEILINGS;

/** Counts the bytes that each address has stored. */
export class AddressQuota {
  private readonly bytes: WindowCounter;

  /** @param megabytes - the quota for a day; 0 is no limit. */
  constructor(
    private readonly megabytes: number,
    now: Clock,
  ) {
    this.bytes = new WindowCounter(DAY_MS, now);
  }

  /** The bytes that the request's address has left. */
  room(ctx: Exchange, purpose: Purpose = 'storing'): number {
    const ceiling = CEILINGS[purpose] * (this.megabytes || Infinity) * MEGABYTE;
    return Math.max(0, ceiling - this.bytes.get(clientOf(ctx)).count);
  }

  /** Counts bytes, or throws a 429 if there is no room. Returns a function that gives some back. */
  spend(ctx: Exchange, bytes: number, purpose: Purpose = 'storing'): (unused: number) => void {
    if (bytes > this.room(ctx, purpose)) {
      throw new HttpError(429, { kind: 'quota.address', most: this.megabytes });
    }
    let held = Math.max(0, bytes);
    const usage = this.bytes.add(clientOf(ctx), held);
    return (unused) => {
      const returned = Math.min(held, unused);
      held -= returned;
      usage.count -= returned;
    };
  }
}
