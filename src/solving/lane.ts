/**
 * A few solver threads behind a bounded queue.
 * @module
 */
import type { Logger } from 'pino';
import { pool, type Pool } from 'workerpool';
import type { Answer, Job } from './worker';

/** A thread that has not answered this long after it began is replaced. */
const STUCK_MS = 10_000;

/** Threads that take jobs in order. */
export class Lane {
  private readonly pool: Pool;

  constructor(
    code: string,
    threads: number,
    private readonly queueSize: number,
    private readonly log: Logger,
  ) {
    // An empty execArgv keeps ts-node, and flags meant for the server, out of the threads.
    const resourceLimits = { maxYoungGenerationSizeMb: 4 };
    const workerThreadOpts = { eval: true, execArgv: [], resourceLimits };
    this.pool = pool(code, { maxWorkers: threads, workerType: 'thread', workerThreadOpts });
  }

  /** The job's answer, or nothing if the queue is full or the thread died. */
  async run(job: Job): Promise<Answer | undefined> {
    if (this.pool.stats().pendingTasks >= this.queueSize) return undefined;
    try {
      return await this.pool.exec('solve', [job]).timeout(STUCK_MS);
    } catch (error) {
      // Only the first line: the pool's message goes on to quote the thread's whole code.
      this.log.warn({ cause: (error as Error).message.split('\n')[0] }, 'A search was cut off');
      return undefined;
    }
  }

  /** Ends the threads. */
  async close(): Promise<void> {
    await this.pool.terminate(true);
  }
}
