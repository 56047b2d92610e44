/**
 * Runs one slow job at a time for each client, and queues that client's other jobs.
 *
 * This is what makes a shared thread fair. If A asks for fifty puzzles and then B for one, only A's
 * first has reached the thread, so B's is made second.
 * @module
 */
import { once } from 'node:events';
import type { Caller } from './caller';
import { Overloaded } from './errors';

/** The most different jobs that one client may have queued. Two school classes may share an address. */
export const MAX_WAITING_JOBS = 64;

interface QueuedJob {
  id: string | symbol;
  /** Gets a `start` event when the job is first in its queue. */
  gate: EventTarget;
}

/** A first-come, first-served queue for each client. */
export class ClientQueue {
  private readonly queues = new Map<string, QueuedJob[]>();

  /**
   * Runs `work` after the client's earlier jobs. Rejects with {@link Overloaded} if it has too many.
   * @param id - jobs with the same id count as one, as when a whole class opens one puzzle.
   */
  async run<T>(
    { client, signal }: Caller,
    work: () => Promise<T>,
    id: QueuedJob['id'] = Symbol(),
  ): Promise<T> {
    const queue = this.queues.get(client) ?? [];
    const job = { id, gate: new EventTarget() };
    if (new Set([...queue, job].map((each) => each.id)).size > MAX_WAITING_JOBS) {
      throw new Overloaded('One client has too many jobs waiting');
    }
    this.queues.set(client, queue);
    queue.push(job);
    try {
      if (queue[0] !== job) await once(job.gate, 'start', { signal }).catch(() => undefined);
      signal?.throwIfAborted();
      return await work();
    } finally {
      queue.splice(queue.indexOf(job), 1);
      if (queue.length) queue[0].gate.dispatchEvent(new Event('start'));
      else this.queues.delete(client);
    }
  }
}
