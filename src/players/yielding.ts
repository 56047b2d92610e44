/**
 * Keeps long work from holding up other requests.
 * @module
 */
import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 4;

/** When work was first seen in this turn of the event loop. */
let busySince: number | undefined;

/**
 * Lets other requests run if the thread has worked for a few milliseconds without a break. All
 * callers share one clock, so many short loops in a row pause just as one long loop does.
 */
export function pauseIfDue(): Promise<void> | undefined {
  if (busySince === undefined) {
    busySince = performance.now();
    void nextTurn().then(() => (busySince = undefined));
  }
  return performance.now() - busySince < SLICE_MS ? undefined : nextTurn().then(pauseIfDue);
}

/** Gives the items one by one, and lets other requests run every few milliseconds. */
export async function* yielding<T>(items: Iterable<T>): AsyncGenerator<T> {
  for (const item of items) {
    await pauseIfDue();
    yield item;
  }
}
