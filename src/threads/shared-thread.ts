/**
 * One thread that all clients share fairly, such as the one that draws pictures.
 * @module
 */
import type { LRUCache } from 'lru-cache';
import type { Caller } from './caller';
import { ClientQueue } from './client-queue';
import { Overloaded } from './errors';
import { JobQueue } from './queue';
import type { Job, Reply, Thread } from './thread';

/** The time that a shared thread gives each job, and where it keeps the replies. */
export interface SharingOptions {
  /** The longest that a caller waits, in the queue and for the job together. */
  waitMs: number;
  /** The longest that a job may run. */
  runMs?: number;
  /** Replies, by the JSON of their job. */
  cache?: LRUCache<string, Reply>;
}

/** Runs the jobs of different clients in rotation. */
export class SharedThread {
  private readonly clients = new ClientQueue();
  private readonly queue: JobQueue;

  constructor(
    thread: Thread,
    private readonly options: SharingOptions,
  ) {
    this.queue = new JobQueue([thread]);
  }

  /**
   * The job's result. Rejects with {@link Overloaded} if it does not come in time.
   * @param isUrgent - the job goes ahead of every client's, so there must be few such jobs.
   */
  async run<Value>(job: Job, caller: Caller, isUrgent: boolean = false): Promise<Value> {
    const { waitMs, runMs, cache } = this.options;
    const id = JSON.stringify(job);
    const deadline = performance.now() + waitMs;
    const options = { signal: caller.signal, deadline, ms: runMs, priority: isUrgent ? 0 : 1 };
    const work = async (): Promise<Reply> => {
      // The same job may have finished while this one waited for the client's others.
      const reply =
        cache?.get(id) ?? (performance.now() < deadline && (await this.queue.run(job, options)));
      if (!reply) throw new Overloaded(`A ${job.kind} job was not done in time`);
      cache?.set(id, reply);
      return reply;
    };
    const reply =
      cache?.get(id) ?? (await (isUrgent ? work() : this.clients.run(caller, work, id)));
    return reply.value as Value;
  }

  /** Ends the thread. */
  close(): Promise<void> {
    return this.queue.close();
  }
}
