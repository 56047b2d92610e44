/**
 * The server's threads, behind three queues, so that no kind of work waits for another.
 *
 * Every search first runs briefly on the quick queue, smallest position first, which settles most
 * of them. Only the rest go on to the long queue. Puzzles are generated on a queue of their own.
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Tables } from '../engine/core/solver';
import { SolverBusy } from './failure';
import { FairShare } from './fair-share';
import type { Job, JobKind, Reply } from './jobs';
import { IDLE_PRIORITY, type JobOptions, JobQueue } from './queue';
import { Thread, type ThreadOptions } from './thread';

/** A quick search is limited by work and not by time, so an easy one ends on a busy machine too. */
const QUICK: ThreadOptions = { maxPositions: 100_000, stopMs: 10_000 };
const LONG: ThreadOptions = { niceness: 3, stopMs: 10_000 };
/** The generator cannot be told to stop, so an abandoned job is soon ended with its thread. */
const GENERATOR: ThreadOptions = { niceness: 6, stopMs: 1000 };

/** The longest that anything waits. The page's script gives up on a hint after a minute. */
export const MAX_WAIT_MS = 55_000;
const MAX_GENERATOR_WAIT_MS = 30_000;
const CACHE_BYTES = 1_000_000;

/** A request's abort signal, which also names the address that the request came from. */
export type ClientSignal = AbortSignal & { client?: string };

type GeneratorKind = 'generate' | 'daily';
type SearchKind = Exclude<JobKind, GeneratorKind | 'draw'>;

/**
 * A job that must end `ms` from now, including its wait for a thread. The earliest deadline goes
 * first, so a short search overtakes a long one, but none starves.
 */
export function withDeadline(ms: number, signal: AbortSignal): JobOptions {
  const deadline = performance.now() + ms;
  return { signal, deadline, priority: deadline };
}

/** A job that must end `ms` from now, and runs only on threads that no other job needs. */
export function whenIdle(ms: number, signal: AbortSignal): JobOptions {
  return { ...withDeadline(ms, signal), priority: IDLE_PRIORITY };
}

/** A job that waits for a thread, and then runs for up to `ms`. */
export function withRunTime(ms: number, signal: AbortSignal): JobOptions {
  return { ...withDeadline(ms, signal), deadline: performance.now() + MAX_WAIT_MS, ms };
}

/** The threads, and a cache of the jobs that they finished. A reply is missing after a timeout. */
export class ThreadPool {
  private readonly quick: JobQueue;
  private readonly long: JobQueue;
  private readonly generator: JobQueue;
  private readonly generatorShare = new FairShare();
  private readonly finished = new LRUCache<string, Reply>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (reply, id) => 300 + id.length + 4 * JSON.stringify(reply).length,
  });

  constructor(code: string, log: Logger, tables?: Tables) {
    const thread = (options: ThreadOptions): Thread => new Thread(code, options, log);
    this.quick = new JobQueue([thread({ ...QUICK, tables })]);
    this.long = new JobQueue([thread({ ...LONG, tables }), thread({ ...LONG, tables })]);
    this.generator = new JobQueue([thread(GENERATOR)]);
  }

  /** A brief search, which is waited for however busy the server is. `size` is its moves to the goal. */
  quickSearch<K extends SearchKind>(
    job: Job<K>,
    size: number,
    signal?: AbortSignal,
  ): Promise<Reply<K> | undefined> {
    const deadline = performance.now() + MAX_WAIT_MS;
    return this.quick.run(job, { signal, deadline, ms: 1000, priority: size });
  }

  /** A search for as long as the options allow. */
  longSearch<K extends SearchKind>(
    job: Job<K>,
    options: JobOptions,
  ): Promise<Reply<K> | undefined> {
    return this.long.run(job, options);
  }

  private async cached<K extends JobKind>(
    job: Job<K>,
    run: () => Promise<Reply<K> | undefined>,
  ): Promise<Reply<K>['value'] | undefined> {
    const id = JSON.stringify(job);
    const known = this.finished.get(id) as Reply<K> | undefined;
    if (known) return known.value;
    const reply = await run();
    if (reply && !reply.stopped) this.finished.set(id, reply);
    return reply?.value;
  }

  /** A quick search and, if that was stopped early, a long one. */
  search<K extends SearchKind>(
    job: Job<K>,
    size: number,
    options: JobOptions,
  ): Promise<Reply<K>['value'] | undefined> {
    return this.cached(job, async () => {
      const quick = await this.quickSearch(job, size, options.signal);
      if (quick && !quick.stopped) return quick;
      const long = await this.longSearch(job, options);
      return long && (!long.stopped || long.ms >= (quick?.ms ?? 0)) ? long : quick;
    });
  }

  /**
   * Generates a puzzle, or rejects with {@link SolverBusy}. Clients take turns, and so do each
   * client's kinds of job. An urgent job goes ahead of them all, so there must be few of those.
   */
  async generate<K extends GeneratorKind>(
    job: Job<K>,
    signal?: ClientSignal,
    isUrgent: boolean = false,
  ): Promise<Reply<K>['value']> {
    const deadline = performance.now() + MAX_GENERATOR_WAIT_MS;
    const queue = (priority: number): Promise<Reply<K> | undefined> =>
      this.generator.run(job, { signal, deadline, priority });
    const user = `${signal?.client} ${job.kind}`;
    const value = await this.cached(job, () =>
      isUrgent ? queue(0) : this.generatorShare.run(user, JSON.stringify(job), queue),
    );
    if (!value) throw new SolverBusy('The generator did not get to a job in time');
    return value;
  }

  /** Ends the threads. */
  async close(): Promise<void> {
    await Promise.all([this.quick.close(), this.long.close(), this.generator.close()]);
  }
}
