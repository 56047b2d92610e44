/**
 * One solver thread, which starts when it is needed and again after it has died.
 * @module
 */
import { Worker } from 'node:worker_threads';
import type { Logger } from 'pino';
import type { Tables } from '../engine/core/solver';
import { SolverFailure } from './failure';
import type { Job, Reply } from './jobs';

/** How a thread works. */
export interface ThreadOptions {
  /** A search stops by itself after this many positions. */
  maxPositions?: number;
  /** How far its priority lies below that of the thread that serves requests. */
  niceness?: number;
  /** A job that goes on this long after it was told to stop is ended with its thread. */
  stopMs: number;
  tables?: Tables;
}

/** What a thread is started with. */
export interface ThreadData extends ThreadOptions {
  /** The server sets this to 1 to stop a search. It is shared memory, as a busy thread reads no messages. */
  stop: Int32Array;
}

/** A thread never gives back the memory of its largest search, so it is replaced after this much work. */
const MAX_WORK_MS = 30_000;

/** Runs one job at a time. */
export class Thread {
  private worker?: Worker;
  private settle?: (reply?: Reply) => void;
  private overdue?: NodeJS.Timeout;
  private worked = 0;
  private readonly flag = new Int32Array(new SharedArrayBuffer(4));

  constructor(
    private readonly code: string,
    private readonly options: ThreadOptions,
    private readonly log: Logger,
  ) {}

  private start(): Worker {
    const worker = new Worker(this.code, {
      eval: true,
      // This keeps ts-node, and flags meant for the server, out of the thread.
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
      workerData: { ...this.options, stop: this.flag } satisfies ThreadData,
    });
    const died = (cause: string): void => {
      if (worker !== this.worker) return;
      this.log.warn({ cause }, 'A solver thread died');
      void this.end();
    };
    return worker
      .on('message', (reply: Reply) => worker === this.worker && this.finish(reply))
      .on('error', (error) => died(String(error)))
      .on('exit', (code) => died(`It exited with code ${code}`));
  }

  private finish(reply?: Reply): void {
    clearTimeout(this.overdue);
    this.settle?.(reply);
    this.settle = this.overdue = undefined;
    this.worked += reply?.ms ?? 0;
    if (this.worked > MAX_WORK_MS) void this.end();
  }

  /** Runs a job. Rejects with a {@link SolverFailure} if the thread ends before it replies. */
  async run(job: Job): Promise<Reply> {
    Atomics.store(this.flag, 0, 0);
    (this.worker ??= this.start()).postMessage(job);
    const reply = await new Promise<Reply | undefined>((resolve) => (this.settle = resolve));
    if (!reply) throw new SolverFailure('The solver thread died');
    return reply;
  }

  /** Tells the job under way to reply with what it has. */
  stop(): void {
    if (!this.settle) return;
    Atomics.store(this.flag, 0, 1);
    this.overdue ??= setTimeout(() => void this.end(), this.options.stopMs);
  }

  /** Ends the thread, and with it any job. */
  async end(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    this.worked = 0;
    this.finish();
    await worker?.terminate();
  }
}
