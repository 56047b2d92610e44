/**
 * A few solver threads behind a bounded queue.
 * @module
 */
import type { Logger } from 'pino';
import { pool, type Pool } from 'workerpool';
import type { Answer, Job } from './worker';

/** A thread that has not answered this long after it began counts as dead. */
const STUCK_MS = 10_000;

/** Ends a pool. It would wait for ever for the exit of a thread that has already gone. */
async function end(threads: Pool): Promise<void> {
  await threads.terminate(true, 1500).catch(() => undefined);
}

/** Threads that take jobs in order. They start when they are first needed. */
export class Lane {
  private pool?: Pool;
  private isClosed = false;

  constructor(
    private readonly code: string,
    private readonly threads: number,
    private readonly queueSize: number,
    private readonly log: Logger,
  ) {}

  /** The job's answer, or nothing if the queue is full or a thread died. */
  async run(job: Job): Promise<Answer | undefined> {
    if (this.isClosed) return undefined;
    const used = (this.pool ??= pool(this.code, {
      maxWorkers: this.threads,
      workerType: 'thread',
      // An empty execArgv keeps ts-node, and flags meant for the server, out of the threads.
      workerThreadOpts: {
        eval: true,
        execArgv: [],
        resourceLimits: { maxYoungGenerationSizeMb: 4 },
      },
    }));
    if (used.stats().pendingTasks >= this.queueSize) return undefined;
    try {
      return await used.exec('solve', [job]).timeout(STUCK_MS);
    } catch (error) {
      if (used !== this.pool) return undefined;
      // Only the first line: the pool's message goes on to quote the thread's whole code.
      this.log.warn({ cause: (error as Error).message.split('\n')[0] }, 'A solver thread died');
      // A pool's queue stalls after one of its threads exits, so the next job gets a new pool.
      this.pool = undefined;
      void end(used);
      return undefined;
    }
  }

  /** Ends the threads. */
  async close(): Promise<void> {
    const used = this.pool;
    this.pool = undefined;
    this.isClosed = true;
    if (used) await end(used);
  }
}
