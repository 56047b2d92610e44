/**
 * Makes each client address take turns with itself at pages that run many searches, so that one
 * client fills no more of the solver's queues with a hundred such requests than with one.
 *
 * @module
 */
import type { Response } from 'express';
import { KeyedMutex } from '../../players/mutex';
import { SolverBusy } from '../../solving/failure';
import { MAX_WAITING_JOBS } from '../../solving/fair-share';
import { abortSignalOf } from './request';

const mutex = new KeyedMutex();
const waiting = new Map<string, number>();

/**
 * Runs `work` after the client's earlier work, or rejects with `SolverBusy` if too much is waiting.
 * Work that may take long has a line of its own, so that it holds up no page.
 */
export async function inTurn<T>(
  res: Response,
  line: 'short' | 'long',
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const signal = abortSignalOf(res);
  const name = `${signal.client} ${line}`;
  const ahead = waiting.get(name) ?? 0;
  if (ahead >= MAX_WAITING_JOBS) throw new SolverBusy('One client has too many pages waiting');
  waiting.set(name, ahead + 1);
  try {
    return await mutex.run([name], async () => {
      signal.throwIfAborted();
      return work(signal);
    });
  } finally {
    const left = (waiting.get(name) ?? 1) - 1;
    if (left) waiting.set(name, left);
    else waiting.delete(name);
  }
}
