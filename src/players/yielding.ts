/**
 * Keeps long loops from holding up other requests.
 * @module
 */
import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 2;

/** Gives the items one by one, and lets other requests run every few milliseconds. */
export async function* yielding<T>(items: Iterable<T>): AsyncGenerator<T> {
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}
