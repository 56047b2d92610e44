/**
 * The program of a solver thread.
 * @module
 */
import { getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { JOBS, type Job, type Reply } from './jobs';
import type { ThreadData } from './thread';

const { stop, maxPositions = Infinity, niceness } = workerData as ThreadData;

// Only Linux keeps a priority for each thread. Elsewhere this would slow the whole server.
if (niceness && process.platform === 'linux') {
  try {
    setPriority(Math.min(19, getPriority() + niceness));
  } catch {
    // A sandbox may forbid it, and the thread works as well without.
  }
}

parentPort?.on('message', ({ kind, input }: Job) => {
  const began = performance.now();
  let stopped = false;
  const spent = (visited: number): boolean =>
    (stopped ||= visited > maxPositions || Atomics.load(stop, 0) !== 0);
  const value = JOBS[kind](input as never, spent);
  parentPort?.postMessage({ value, stopped, ms: performance.now() - began } satisfies Reply);
});
