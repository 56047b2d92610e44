/**
 * A few threads behind one queue. Equal jobs are run once, for as long as anyone waits for them.
 * @module
 */
import { setMaxListeners } from 'node:events';
import type { Job, Kind, Reply } from './jobs';
import type { Thread } from './thread';

/** The rank of work that runs only while nothing else waits, and is stopped when something does. */
export const IDLE_PRIORITY = Infinity;

/** How long past its deadline a stopped search's reply is waited for. */
const GRACE_MS = 80;

/** The terms on which someone waits for a job. */
export interface JobOptions {
  /** When it aborts, the wait is rejected with its reason. */
  signal?: AbortSignal;
  /** When the wait ends, on the clock of `performance.now`, whether or not the job has begun. */
  deadline: number;
  /** The most time that the job is to run, once it has begun. */
  ms?: number;
  /** Lower ranks go first, and equal ones in order. */
  rank: number;
}

/** How a wait ended: with a reply, with a dead thread, or with neither for want of time. */
export interface Ending<K extends Kind = Kind> {
  reply?: Reply<K>;
  failed?: boolean;
}

interface Waiter extends JobOptions {
  timer?: NodeJS.Timeout;
  end(ending: Ending): void;
}

interface Task {
  id: string;
  job: Job;
  waiters: Set<Waiter>;
  thread?: Thread;
  /** Why it was told to stop: nobody has time left for it, or other work needs its thread. */
  stopped?: 'over' | 'yielded';
}

function rankOf({ waiters }: Task): number {
  let least = IDLE_PRIORITY;
  for (const { rank } of waiters) least = Math.min(least, rank);
  return least;
}

/** Threads that take jobs by rank. */
export class JobQueue {
  /** The tasks that can be joined, oldest first. */
  private readonly tasks = new Map<string, Task>();
  private readonly running = new Map<Thread, Task>();
  private isClosed = false;

  constructor(private readonly threads: readonly Thread[]) {}

  /** Waits for a job, which is queued unless an equal one is there already. */
  run<K extends Kind>(job: Job<K>, terms: JobOptions): Promise<Ending<K>> {
    return new Promise((resolve, reject) => {
      const { signal } = terms;
      signal?.throwIfAborted();
      if (this.isClosed) return resolve({ failed: true });
      const id = JSON.stringify(job);
      const task = this.tasks.get(id) ?? { id, job, waiters: new Set() };
      const abort = (): void => {
        reject(signal?.reason);
        waiter.end({});
      };
      const waiter: Waiter = {
        ...terms,
        end: (ending) => {
          clearTimeout(waiter.timer);
          signal?.removeEventListener('abort', abort);
          task.waiters.delete(waiter);
          if (!task.waiters.size) this.drop(task);
          resolve(ending as Ending<K>);
        },
      };
      // One request may wait for many jobs, which Node would report as a leak.
      if (signal) setMaxListeners(0, signal);
      signal?.addEventListener('abort', abort);
      this.tasks.set(id, task);
      task.waiters.add(waiter);
      this.setTimer(task, waiter);
      this.advance();
    });
  }

  /** Ends a wait when its time is up. The last waiter stops the search, and takes what it has. */
  private setTimer(task: Task, waiter: Waiter): void {
    const left = (): number => waiter.deadline - performance.now();
    const expire = (): void => {
      if (!task.thread || (task.waiters.size > 1 && !task.stopped)) return waiter.end({});
      this.drop(task);
      waiter.timer = setTimeout(() => waiter.end({}), Math.max(0, left()) + GRACE_MS);
    };
    clearTimeout(waiter.timer);
    const ms = task.thread ? Math.min(left(), waiter.ms ?? Infinity) : left();
    waiter.timer = setTimeout(expire, Math.max(0, ms));
  }

  private drop(task: Task): void {
    if (this.tasks.get(task.id) === task) this.tasks.delete(task.id);
    task.stopped = 'over';
    task.thread?.stop();
  }

  /** Gives each free thread a task, and frees those that spare work holds if others need them. */
  private advance(): void {
    if (this.isClosed) return;
    const waiting = [...this.tasks.values()]
      .filter(({ thread }) => !thread)
      .map((task) => ({ task, rank: rankOf(task) }))
      .sort((a, b) => a.rank - b.rank || 0);
    for (const thread of this.threads) {
      const next = this.running.has(thread) ? undefined : waiting.shift();
      if (next) void this.begin(thread, next.task);
    }
    const busy = [...this.running.values()];
    const needed =
      waiting.filter(({ rank }) => rank < IDLE_PRIORITY).length -
      busy.filter(({ stopped }) => stopped).length;
    const spare = busy.filter((task) => !task.stopped && rankOf(task) === IDLE_PRIORITY);
    // The latest has the least to lose.
    for (const task of spare.reverse().slice(0, Math.max(0, needed))) {
      task.stopped = 'yielded';
      task.thread?.stop();
    }
  }

  private async begin(thread: Thread, task: Task): Promise<void> {
    this.running.set(thread, task);
    task.thread = thread;
    for (const waiter of task.waiters) this.setTimer(task, waiter);
    const reply = await thread.run(task.job).catch(() => undefined);
    this.running.delete(thread);
    task.thread = undefined;
    if (task.stopped === 'yielded' && reply?.cut) {
      task.stopped = undefined;
      for (const waiter of task.waiters) this.setTimer(task, waiter);
    } else {
      for (const waiter of task.waiters) waiter.end({ reply, failed: !reply });
    }
    this.advance();
  }

  /** Ends the threads, and every wait. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const { waiters } of this.tasks.values()) {
      for (const waiter of waiters) waiter.end({ failed: true });
    }
    await Promise.all(this.threads.map((thread) => thread.end()));
  }
}
