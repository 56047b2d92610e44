/**
 * The worker's side of a `Thread`: it takes jobs and replies to them.
 * @module
 */
import { getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { Budget } from '../engine/core/analysis';
import type { Job, Reply, ThreadData } from './thread';

function lowerPriority(niceness: number): void {
  // Only Linux keeps a priority for each thread. Elsewhere this would slow the whole server.
  if (process.platform !== 'linux') return;
  try {
    setPriority(Math.min(19, getPriority() + niceness));
  } catch {
    // A sandbox may forbid it, and the thread works as well without.
  }
}

/** Answers each job with the function of its kind. A search calls `spent` to learn when to stop. */
export function serveJobs(jobs: Record<string, (input: never, spent: Budget) => unknown>): void {
  const { stop, maxPositions = Infinity, niceness } = workerData as ThreadData;
  if (niceness) lowerPriority(niceness);

  parentPort?.on('message', async ({ kind, input }: Job) => {
    const began = performance.now();
    let stopped = false;
    const spent = (visited: number): boolean =>
      (stopped ||= visited > maxPositions || Atomics.load(stop, 0) !== 0);
    const value = await jobs[kind](input as never, spent);
    parentPort?.postMessage({ value, stopped, ms: performance.now() - began } satisfies Reply);
  });
}
