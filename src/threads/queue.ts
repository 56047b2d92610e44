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

interface Task {
  id: string;
  job: Job;
  waiters: Set<Waiter>;
  thread?: Thread;
  /** Why it was told to stop: nobody waits for it any longer, or another job needs its thread. */
  stopped?: 'cancelled' | 'preempted';
}

function priorityOf({ waiters }: Task): number {
  return Math.min(...[...waiters].map(({ priority }) => priority));
}

/** Threads that take jobs by priority. */
export class JobQueue {
  /** The waiting and running tasks, oldest first, by the JSON of their job. */
  private readonly tasks = new Map<string, Task>();
  private readonly running = new Map<Thread, Task>();
  private isClosed = false;

  constructor(private readonly threads: readonly Thread[]) {}

  /** The job's reply, or nothing after a timeout. Rejects with a {@link JobFailure} if its thread dies. */
  run<Value>(job: Job, options: JobOptions): Promise<Reply<Value> | undefined> {
    return new Promise((resolve, reject) => {
      const { signal } = options;
      signal?.throwIfAborted();
      if (this.isClosed) throw new JobFailure('The server is stopping');
      const id = JSON.stringify(job);
      const task = this.tasks.get(id) ?? { id, job, waiters: new Set() };
      const abort = (): void => waiter.reject(signal?.reason);
      const leave = (): void => {
        clearTimeout(waiter.timer);
        signal?.removeEventListener('abort', abort);
        task.waiters.delete(waiter);
        if (!task.waiters.size) this.cancel(task);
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
      this.tasks.set(id, task);
      task.waiters.add(waiter);
      this.setTimer(task, waiter);
      this.dispatch();
    });
  }

  /** Ends a wait at its deadline. If nobody else waits, the search is stopped and gives what it has. */
  private setTimer(task: Task, waiter: Waiter): void {
    const left = (): number => waiter.deadline - performance.now();
    const expire = (): void => {
      if (!task.thread || (task.waiters.size > 1 && !task.stopped)) return waiter.resolve();
      this.cancel(task);
      waiter.timer = setTimeout(() => waiter.resolve(), Math.max(0, left()) + GRACE_MS);
    };
    clearTimeout(waiter.timer);
    const ms = task.thread ? Math.min(left(), waiter.ms ?? Infinity) : left();
    waiter.timer = setTimeout(expire, Math.max(0, ms));
  }

  private cancel(task: Task): void {
    if (this.tasks.get(task.id) === task) this.tasks.delete(task.id);
    task.stopped = 'cancelled';
    task.thread?.stop();
  }

  /** Gives each free thread a task, and preempts tasks of idle priority if others are still waiting. */
  private dispatch(): void {
    if (this.isClosed) return;
    const waiting = [...this.tasks.values()]
      .filter(({ thread }) => !thread)
      .map((task) => ({ task, priority: priorityOf(task) }))
      // Infinity minus Infinity is NaN, which counts as a tie.
      .sort((a, b) => a.priority - b.priority || 0);
    for (const thread of this.threads) {
      const next = this.running.has(thread) ? undefined : waiting.shift();
      if (next) void this.start(thread, next.task);
    }
    const busy = [...this.running.values()];
    const needed =
      waiting.filter(({ priority }) => priority < IDLE_PRIORITY).length -
      busy.filter(({ stopped }) => stopped).length;
    const idle = busy.filter((task) => !task.stopped && priorityOf(task) === IDLE_PRIORITY);
    // The one that started last loses the least work.
    for (const task of idle.reverse().slice(0, Math.max(0, needed))) {
      task.stopped = 'preempted';
      task.thread?.stop();
    }
  }

  private async start(thread: Thread, task: Task): Promise<void> {
    this.running.set(thread, task);
    task.thread = thread;
    for (const waiter of task.waiters) this.setTimer(task, waiter);
    const [result] = await Promise.allSettled([thread.run(task.job)]);
    this.running.delete(thread);
    task.thread = undefined;
    if (result.status === 'rejected') {
      for (const waiter of task.waiters) waiter.reject(result.reason);
    } else if (task.stopped === 'preempted' && result.value.stopped) {
      task.stopped = undefined;
      for (const waiter of task.waiters) this.setTimer(task, waiter);
    } else {
      for (const waiter of task.waiters) waiter.resolve(result.value);
    }
    this.dispatch();
  }

  /** Ends the threads, and fails every wait. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const { waiters } of this.tasks.values()) {
      for (const waiter of waiters) waiter.reject(new JobFailure('The server is stopping'));
    }
    await Promise.all(this.threads.map((thread) => thread.end()));
  }
}
