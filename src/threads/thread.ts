/**
 * One worker thread, which starts when it is needed and again after it has died.
 * @module
 */
import { type ResourceLimits, Worker } from 'node:worker_threads';
import type { Logger } from 'pino';
import { JobFailure } from './errors';

/** One piece of work, as plain data. `kind` names one of the functions given to `serveJobs`. */
export interface Job {
  kind: string;
  input: unknown;
}

/** A thread's answer to a job. */
export interface Reply<Value = unknown> {
  value: Value;
  /** The search was stopped early, so more time might find more. */
  stopped: boolean;
  /** How long it ran. */
  ms: number;
}

/** How a thread works. */
export interface ThreadOptions {
  /** What the log calls it. */
  name: string;
  /** A search stops by itself after this many positions. */
  maxPositions?: number;
  /** How far its priority lies below that of the thread that serves requests. */
  niceness?: number;
  /** A job that goes on this long after it was told to stop is ended with its thread. */
  stopMs: number;
  /** The thread ends after this long without a job, which frees its memory. */
  idleMs?: number;
  memory?: ResourceLimits;
  /** What its program needs at the start, such as tables or templates. */
  data?: unknown;
}

/** The `workerData` of a thread. */
export interface ThreadData extends ThreadOptions {
  /** The server sets this to 1 to stop a search. It is shared memory, as a busy thread reads no messages. */
  stop: Int32Array;
}

/** A thread never gives back the memory of its largest job, so it is replaced after this much work. */
const MAX_WORK_MS = 30_000;

/** Runs one job at a time. */
export class Thread {
  private worker?: Worker;
  private job?: { resolve(reply: Reply): void; reject(error: JobFailure): void };
  /** Ends the thread when a job does not stop, or when no job comes. */
  private timer?: NodeJS.Timeout;
  private workedMs = 0;
  private readonly stopFlag = new Int32Array(new SharedArrayBuffer(4));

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
      resourceLimits: this.options.memory ?? { maxYoungGenerationSizeMb: 4 },
      workerData: { ...this.options, stop: this.stopFlag } satisfies ThreadData,
    });
    const died = (cause: Error): void => {
      if (worker !== this.worker) return;
      this.log.warn({ cause: String(cause) }, `A ${this.options.name} thread died`);
      void this.end(cause);
    };
    return worker
      .on('message', (reply: Reply) => worker === this.worker && this.finish(reply))
      .on('error', died)
      .on('exit', (code) => died(new Error(`It exited with code ${code}`)));
  }

  /** Ends the thread in `ms`, in place of any earlier plan. Without `ms` the thread is kept. */
  private endAfter(ms: number | undefined): void {
    clearTimeout(this.timer);
    if (ms !== undefined) this.timer = setTimeout(() => void this.end(), ms);
  }

  private finish(reply: Reply): void {
    this.job?.resolve(reply);
    this.job = undefined;
    this.workedMs += reply.ms;
    if (this.workedMs > MAX_WORK_MS) void this.end();
    else this.endAfter(this.options.idleMs);
  }

  /** Runs a job. Rejects with a {@link JobFailure} if the thread ends before it replies. */
  run(job: Job): Promise<Reply> {
    this.endAfter(undefined);
    Atomics.store(this.stopFlag, 0, 0);
    (this.worker ??= this.start()).postMessage(job);
    return new Promise((resolve, reject) => (this.job = { resolve, reject }));
  }

  /** Tells the job under way to reply with what it has. */
  stop(): void {
    if (!this.job || Atomics.load(this.stopFlag, 0)) return;
    Atomics.store(this.stopFlag, 0, 1);
    this.endAfter(this.options.stopMs);
  }

  /** Ends the thread, and fails any job. `cause` is the error that the thread died of. */
  async end(cause?: Error): Promise<void> {
    const { worker } = this;
    this.endAfter(undefined);
    this.job?.reject(new JobFailure(`The ${this.options.name} thread ended`, { cause }));
    this.worker = this.job = undefined;
    this.workedMs = 0;
    await worker?.terminate();
  }
}
