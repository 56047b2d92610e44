/**
 * The program of a solver thread.
 * @module
 */
import { parentPort, workerData } from 'node:worker_threads';
import { lowerPriority } from '../priority';
import { type Job, JOBS, type Reply } from './jobs';
import type { ThreadData } from './thread';

const { stop, maxPositions = Infinity, niceness, tables = {} } = workerData as ThreadData;

if (niceness) lowerPriority(niceness);

parentPort?.on('message', ({ kind, input }: Job<keyof typeof JOBS>) => {
  const began = performance.now();
  let stopped = false;
  const spent = (visited: number): boolean =>
    (stopped ||= visited > maxPositions || Atomics.load(stop, 0) !== 0);
  const value = JOBS[kind](input as never, spent, tables);
  parentPort?.postMessage({ value, stopped, ms: performance.now() - began } satisfies Reply);
});
