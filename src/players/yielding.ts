/**
 * Keeps long work from holding up other requests.
 * @module
 */
import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 4;

/** When the present slice of work began. Each turn of the event loop forgets it. */
let busySince: number | undefined;

function beginSlice(): void {
  if (busySince === undefined) void nextTurn().then(() => (busySince = undefined));
  busySince = performance.now();
}

/**
 * Lets other requests run if the thread has worked for a few milliseconds without a break. All
 * callers share one clock, so many short loops in a row pause just as one long loop does. Each
 * caller that has paused gets a whole slice, so a short request never waits for a long one to end.
 */
export function pauseIfDue(): Promise<void> | undefined {
  if (busySince === undefined) beginSlice();
  else if (performance.now() - busySince >= SLICE_MS) return nextTurn().then(beginSlice);
  return undefined;
}

/** Gives the items one by one, and lets other requests run every few milliseconds. */
export async function* yielding<T>(items: Iterable<T>): AsyncGenerator<T> {
  for (const item of items) {
    await pauseIfDue();
    yield item;
  }
}
