/**
 * Makes each client address take turns with itself at pages that run many searches, so that one
 * client fills no more of the solver's queues with a hundred such requests than with one.
 *
 * @module
 */
import { KeyedMutex } from '../../players/mutex';
import { SolverBusy } from '../../solving/failure';
import { MAX_WAITING_JOBS } from '../../solving/fair-share';
import type { Caller } from '../../threads/caller';
import type { Context } from './context';
import { clientOf } from './request';

/** The caller of a request's jobs. It aborts when the client goes away unanswered. */
export function callerOf(ctx: Context): Caller {
  const { res } = ctx;
  if (res.closed) return AbortSignal.abort();
  const controller = new AbortController();
  res.once('close', () => res.writableFinished || controller.abort());
  return Object.assign(controller.signal, { client: clientOf(ctx) });
}

/** A caller that also aborts when `signal` does. */
export function orAbortedBy(caller: Caller, signal: AbortSignal): Caller {
  return Object.assign(AbortSignal.any([caller, signal]), { client: caller.client });
}

const mutex = new KeyedMutex();
const waiting = new Map<string, number>();

/**
 * Runs `work` after the client's earlier work, or rejects with `SolverBusy` if too much is waiting.
 * Work that may take long has a line of its own, so that it holds up no page.
 */
export async function inTurn<T>(
  { caller }: Context,
  line: 'short' | 'long',
  work: (caller: Caller) => Promise<T>,
): Promise<T> {
  const name = `${caller.client} ${line}`;
  const ahead = waiting.get(name) ?? 0;
  if (ahead >= MAX_WAITING_JOBS) throw new SolverBusy('One client has too many pages waiting');
  waiting.set(name, ahead + 1);
  try {
    return await mutex.run([name], async () => {
      caller.throwIfAborted();
      return work(caller);
    });
  } finally {
    const left = (waiting.get(name) ?? 1) - 1;
    if (left) waiting.set(name, left);
    else waiting.delete(name);
  }
}
