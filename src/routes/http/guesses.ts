/**
 * Limits how often a secret can be guessed.
 *
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Clock } from '../../engine/core/dates';
import type { Message } from '../../engine/core/message';
import type { Context } from './context';
import { clientOf, HttpError } from './request';

/** How many wrong guesses are allowed in what time, and what to say after that. */
export interface GuessLimit {
  most: number;
  windowMs: number;
  refusal: Message;
}

/** Counts wrong guesses in this server's memory. Right ones and failed lookups cost nothing. */
export class GuessLimiter {
  private readonly wrong = new LRUCache<string, { count: number; until: number }>({ max: 50_000 });

  constructor(
    private readonly limit: GuessLimit,
    private readonly now: Clock,
  ) {}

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
    this.check(ctx, key);
    const found = await lookUp();
    // Guesses sent at once all pass the first check, so their answers are withheld here.
    const wrong = this.check(ctx, key);
    if (found === undefined) this.wrong.set(key, { ...wrong, count: wrong.count + 1 });
    return found;
  }

  /** The key's wrong guesses in the present window. Throws if there are too many. */
  private check(ctx: Context, key: string): { count: number; until: number } {
    const now = this.now();
    const wrong = this.wrong.get(key);
    if (!wrong || wrong.until <= now) return { count: 0, until: now + this.limit.windowMs };
    if (wrong.count < this.limit.most) return wrong;
    ctx.res.set('Retry-After', String(Math.ceil((wrong.until - now) / 1000)));
    throw new HttpError(429, this.limit.refusal);
  }
}
