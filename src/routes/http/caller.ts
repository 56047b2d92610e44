/**
 * How a request asks for slow work.
 * @module
 */
import type { Caller } from '../../threads/caller';
import { ClientQueue } from '../../threads/client-queue';
import type { Context } from './context';
import { clientOf } from './request';

/** The caller of a request's jobs. Its signal aborts when the client goes away unanswered. */
export function callerOf(ctx: Context): Caller {
  const { res } = ctx;
  const controller = new AbortController();
  if (res.closed) controller.abort();
  else res.once('close', () => res.writableFinished || controller.abort());
  return { client: clientOf(ctx), signal: controller.signal };
}

const QUEUES = { short: new ClientQueue(), long: new ClientQueue() };

/**
 * For a page that runs many searches: runs one such request at a time for each IP address, and
 * queues the rest. Long requests have a queue of their own, so that they delay no short one.
 */
export function queueSearches<T>(
  { caller }: Context,
  length: keyof typeof QUEUES,
  work: (caller: Caller) => Promise<T>,
): Promise<T> {
  return QUEUES[length].run(caller, () => work(caller));
}
