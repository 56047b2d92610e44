/**
 * Limits how often a secret can be guessed.
 * @module
 */
import type { Clock } from '../../engine/core/dates';
import type { Message } from '../../engine/core/message';
import type { Context } from './context';
import { clientOf, HttpError } from './request';
import { WindowCounter } from './window-counter';

/** How many wrong guesses are allowed in what time, and what to say after that. */
export interface GuessLimit {
  most: number;
  windowMs: number;
  refusal: Message;
}

/** Counts wrong guesses. Right ones and failed lookups cost nothing. */
export class GuessLimiter {
  private readonly wrong: WindowCounter;

  constructor(
    private readonly limit: GuessLimit,
    private readonly now: Clock,
  ) {
    this.wrong = new WindowCounter(limit.windowMs, now);
  }

  /**
   * Gives what `lookUp` finds, and counts a wrong guess if that is nothing. Past the limit it
   * throws a 429, for a right guess too, so `lookUp` must have no effects.
   * @param key - whose guesses count together: by default, those of the request's address.
   */
  async guess<T>(
    ctx: Context,
    lookUp: () => Promise<T | undefined>,
    key: string = clientOf(ctx),
  ): Promise<T | undefined> {
    this.refuseIfOverLimit(ctx, key);
    const found = await lookUp();
    // Guesses sent at once all pass the first check, so their answers are withheld here.
    this.refuseIfOverLimit(ctx, key);
    if (found === undefined) this.wrong.add(key);
    return found;
  }

  private refuseIfOverLimit(ctx: Context, key: string): void {
    const { count, ends } = this.wrong.get(key);
    if (count < this.limit.most) return;
    ctx.res.set('Retry-After', String(Math.ceil((ends - this.now()) / 1000)));
    throw new HttpError(429, this.limit.refusal);
  }
}
