/**
 * Lets a worker thread give way to the thread that serves requests.
 *
 * @module
 */
import { getPriority, setPriority } from 'node:os';

/** Lowers the priority of the calling thread by `niceness`, where the system allows it. */
export function lowerPriority(niceness: number): void {
  // Only Linux keeps a priority for each thread. Elsewhere this would slow the whole server.
  if (process.platform !== 'linux') return;
  try {
    setPriority(Math.min(19, getPriority() + niceness));
  } catch {
    // A sandbox may forbid it, and the thread works as well without.
  }
}
