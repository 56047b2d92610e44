/**
 * A priority queue of jobs for a few threads. Equal jobs run once, for as long as anyone waits.
 * @module
 */
import { setMaxListeners } from 'node:events';
import { JobFailure } from './errors';
import type { Job, Reply, Thread } from './thread';

/** The priority of a job that runs only while nothing else waits, and is preempted when something does. */
export const IDLE_PRIORITY = Infinity;

/** How long past its deadline the reply of a stopped search is waited for. */
const GRACE_MS = 80;

/** How a caller waits for a job. */
export interface JobOptions {
  /** When it aborts, the wait is rejected with its reason. */
  signal?: AbortSignal;
  /** When the wait ends, on the clock of `performance.now`, whether or not the job has begun. */
  deadline: number;
  /** The longest that the job may run, once it has begun. */
  ms?: number;
  /** Lower numbers go first, and equal ones in order of arrival. */
  priority: number;
}

interface Waiter extends JobOptions {
  timer?: NodeJS.Timeout;
  /** Ends the wait with a reply, or with none after a timeout. */
  resolve(reply?: Reply): void;
  reject(error: unknown): void;
}

interface QueuedJob {
  id: string;
  job: Job;
  waiters: Set<Waiter>;
  thread?: Thread;
  /** Why it was told to stop: nobody waits for it any longer, or another job needs its thread. */
  stopped?: 'cancelled' | 'preempted';
}

function priorityOf({ waiters }: QueuedJob): number {
  return Math.min(...[...waiters].map(({ priority }) => priority));
}

/** Threads that take jobs by priority. */
export class JobQueue {
  /** The waiting and running jobs, oldest first, by their JSON. */
  private readonly entries = new Map<string, QueuedJob>();
  private readonly running = new Map<Thread, QueuedJob>();
  private isClosed = false;

  constructor(private readonly threads: readonly Thread[]) {}

  /** The job's reply, or nothing after a timeout. Rejects with a {@link JobFailure} if its thread dies. */
  run<Value>(job: Job, options: JobOptions): Promise<Reply<Value> | undefined> {
    return new Promise((resolve, reject) => {
      const { signal } = options;
      signal?.throwIfAborted();
      if (this.isClosed) throw new JobFailure('The server is stopping');
      const id = JSON.stringify(job);
      const entry = this.entries.get(id) ?? { id, job, waiters: new Set() };
      const abort = (): void => waiter.reject(signal?.reason);
      const leave = (): void => {
        clearTimeout(waiter.timer);
        signal?.removeEventListener('abort', abort);
        entry.waiters.delete(waiter);
        if (!entry.waiters.size) this.cancel(entry);
      };
      const waiter: Waiter = {
        ...options,
        resolve(reply) {
          leave();
          resolve(reply as Reply<Value> | undefined);
        },
        reject(error) {
          leave();
          reject(error);
        },
      };
      // One request may wait for many jobs, which Node would report as a leak.
      if (signal) setMaxListeners(0, signal);
      signal?.addEventListener('abort', abort);
      this.entries.set(id, entry);
      entry.waiters.add(waiter);
      this.setTimer(entry, waiter);
      this.dispatch();
    });
  }

  /** Ends a wait at its deadline. If nobody else waits, the search is stopped and gives what it has. */
  private setTimer(entry: QueuedJob, waiter: Waiter): void {
    const left = (): number => waiter.deadline - performance.now();
    const expire = (): void => {
      if (!entry.thread || (entry.waiters.size > 1 && !entry.stopped)) return waiter.resolve();
      this.cancel(entry);
      waiter.timer = setTimeout(() => waiter.resolve(), Math.max(0, left()) + GRACE_MS);
    };
    clearTimeout(waiter.timer);
    const ms = entry.thread ? Math.min(left(), waiter.ms ?? Infinity) : left();
    waiter.timer = setTimeout(expire, Math.max(0, ms));
  }

  private cancel(entry: QueuedJob): void {
    if (this.entries.get(entry.id) === entry) this.entries.delete(entry.id);
    entry.stopped = 'cancelled';
    entry.thread?.stop();
  }

  /** Gives each free thread a job, and preempts jobs of idle priority if others are still waiting. */
  private dispatch(): void {
    if (this.isClosed) return;
    const waiting = [...this.entries.values()]
      .filter(({ thread }) => !thread)
      .map((entry) => ({ entry, priority: priorityOf(entry) }))
      // Infinity minus Infinity is NaN, which counts as a tie.
      .sort((a, b) => a.priority - b.priority || 0);
    for (const thread of this.threads) {
      const next = this.running.has(thread) ? undefined : waiting.shift();
      if (next) void this.start(thread, next.entry);
    }
    const busy = [...this.running.values()];
    const needed =
      waiting.filter(({ priority }) => priority < IDLE_PRIORITY).length -
      busy.filter(({ stopped }) => stopped).length;
    const idle = busy.filter((entry) => !entry.stopped && priorityOf(entry) === IDLE_PRIORITY);
    // The one that started last loses the least work.
    for (const entry of idle.reverse().slice(0, Math.max(0, needed))) {
      entry.stopped = 'preempted';
      entry.thread?.stop();
    }
  }

  private async start(thread: Thread, entry: QueuedJob): Promise<void> {
    this.running.set(thread, entry);
    entry.thread = thread;
    for (const waiter of entry.waiters) this.setTimer(entry, waiter);
    const [result] = await Promise.allSettled([thread.run(entry.job)]);
    this.running.delete(thread);
    entry.thread = undefined;
    if (result.status === 'rejected') {
      for (const waiter of entry.waiters) waiter.reject(result.reason);
    } else if (entry.stopped === 'preempted' && result.value.stopped) {
      entry.stopped = undefined;
      for (const waiter of entry.waiters) this.setTimer(entry, waiter);
    } else {
      for (const waiter of entry.waiters) waiter.resolve(result.value);
    }
    this.dispatch();
  }

  /** Ends the threads, and fails every wait. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const { waiters } of this.entries.values()) {
      for (const waiter of waiters) waiter.reject(new JobFailure('The server is stopping'));
    }
    await Promise.all(this.threads.map((thread) => thread.end()));
  }
}
