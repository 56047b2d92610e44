/**
 * Spares each request parsing and checking a stored text that has not changed since the last one.
 * @module
 */
import { LRUCache } from 'lru-cache';

const MAX_CHARACTERS = 500_000;

/**
 * A cache of what texts were parsed to. The key is the whole text, so an entry is never out of date,
 * whichever server wrote the text. Requests share the values, and must not change them.
 */
export function textCache<T extends object>(): LRUCache<string, T> {
  return new LRUCache({ maxSize: MAX_CHARACTERS, sizeCalculation: (_, text) => 100 + text.length });
}
