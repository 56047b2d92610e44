/**
 * The counter behind every limit of the form "so much in so long": requests, guesses and bytes.
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Clock } from '../../engine/core/dates';

/** What one key has used, and the time at which that is forgotten. */
export interface Usage {
  count: number;
  ends: number;
}

/** Counts by key in this server's memory. A key's window of time begins when it first adds something. */
export class WindowCounter {
  // With `max`, the cache would allocate room for all of its entries at the start.
  private readonly usages = new LRUCache<string, Usage>({
    maxSize: 100_000,
    sizeCalculation: () => 1,
  });

  constructor(
    private readonly windowMs: number,
    private readonly now: Clock,
  ) {}

  /** The key's usage in its present window. */
  get(key: string): Usage {
    const usage = this.usages.get(key);
    return usage && usage.ends > this.now()
      ? usage
      : { count: 0, ends: this.now() + this.windowMs };
  }

  /** Adds to the key's usage, and returns it. */
  add(key: string, amount: number = 1): Usage {
    const usage = this.get(key);
    usage.count += amount;
    this.usages.set(key, usage);
    return usage;
  }
}
