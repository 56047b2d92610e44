/**
 * The solver's threads. Every search first runs briefly on the quick thread, which settles most of
 * them, and only the rest go on to the two long threads. Puzzles are generated on a fourth.
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Tables } from '../engine/core/solver';
import type { Caller } from '../threads/caller';
import { IDLE_PRIORITY, type JobOptions, JobQueue } from '../threads/queue';
import { SharedThread } from '../threads/shared-thread';
import { type Reply, Thread, type ThreadOptions } from '../threads/thread';
import type { Jobs } from './worker';

/** A quick search is limited by work and not by time, so an easy one ends on a busy machine too. */
const QUICK: ThreadOptions = { name: 'solver', maxPositions: 100_000, stopMs: 10_000 };
const LONG: ThreadOptions = { name: 'solver', niceness: 3, stopMs: 10_000 };
/** The generator cannot be told to stop, so an abandoned job is soon ended with its thread. */
const GENERATOR: ThreadOptions = { name: 'generator', niceness: 6, stopMs: 1000 };

/** The longest that anything waits. The page's script gives up on a hint after a minute. */
export const MAX_WAIT_MS = 55_000;
const MAX_GENERATOR_WAIT_MS = 30_000;
const CACHE_BYTES = 1_000_000;

type Kind = keyof Jobs;
type Value<K extends Kind> = ReturnType<Jobs[K]>;

/** A job for a solver thread. */
export interface SolverJob<K extends Kind> {
  kind: K;
  input: Parameters<Jobs[K]>[0];
}

/**
 * A job that must end `ms` from now, including its wait for a thread. The earliest deadline goes
 * first, so a short search overtakes a long one, but none starves.
 */
export function withDeadline(ms: number, caller: Caller): JobOptions {
  const deadline = performance.now() + ms;
  return { signal: caller.signal, deadline, priority: deadline };
}

/** A job that must end `ms` from now, and runs only on threads that no other job needs. */
export function whenIdle(ms: number, caller: Caller): JobOptions {
  return { ...withDeadline(ms, caller), priority: IDLE_PRIORITY };
}

/** A job that waits for a thread, and then runs for up to `ms`. */
export function withRunTime(ms: number, caller: Caller): JobOptions {
  return { ...withDeadline(ms, caller), deadline: performance.now() + MAX_WAIT_MS, ms };
}

/** The threads, and a cache of finished jobs. A search that times out in a queue has no reply. */
export class ThreadPool {
  private readonly quick: JobQueue;
  private readonly long: JobQueue;
  private readonly generator: SharedThread;
  private readonly finished = new LRUCache<string, Reply>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (reply, id) => 300 + id.length + 4 * JSON.stringify(reply).length,
  });

  constructor(code: string, log: Logger, tables: Tables = {}) {
    const searcher = (options: ThreadOptions): Thread =>
      new Thread(code, { ...options, data: tables }, log);
    this.quick = new JobQueue([searcher(QUICK)]);
    this.long = new JobQueue([searcher(LONG), searcher(LONG)]);
    const sharing = { waitMs: MAX_GENERATOR_WAIT_MS, cache: this.finished };
    this.generator = new SharedThread(new Thread(code, GENERATOR, log), sharing);
  }

  /** A brief search, which is waited for however busy the server is. The fewest `movesLeft` go first. */
  quickSearch<K extends Kind>(
    job: SolverJob<K>,
    movesLeft: number,
    signal?: AbortSignal,
  ): Promise<Reply<Value<K>> | undefined> {
    const deadline = performance.now() + MAX_WAIT_MS;
    return this.quick.run(job, { signal, deadline, ms: 1000, priority: movesLeft });
  }

  /** A search for as long as the options allow. */
  longSearch<K extends Kind>(
    job: SolverJob<K>,
    options: JobOptions,
  ): Promise<Reply<Value<K>> | undefined> {
    return this.long.run(job, options);
  }

  /** A quick search and, if that was stopped early, a long one. A finished result is cached. */
  async search<K extends Kind>(
    job: SolverJob<K>,
    movesLeft: number,
    options: JobOptions,
  ): Promise<Value<K> | undefined> {
    const id = JSON.stringify(job);
    const known = this.finished.get(id);
    if (known) return known.value as Value<K>;
    let reply = await this.quickSearch(job, movesLeft, options.signal);
    if (!reply || reply.stopped) {
      const long = await this.longSearch(job, options);
      // Of two searches that were both stopped, the one that ran longer has found more.
      if (long && (!long.stopped || long.ms >= (reply?.ms ?? 0))) reply = long;
    }
    if (reply && !reply.stopped) this.finished.set(id, reply);
    return reply?.value;
  }

  /** Generates or grades a puzzle. A client's dailies and its other puzzles do not wait for each other. */
  generate<K extends 'generate' | 'graded' | 'measure' | 'daily'>(
    job: SolverJob<K>,
    { client, signal }: Caller,
    isUrgent: boolean = false,
  ): Promise<Value<K>> {
    return this.generator.run(job, { client: `${client} ${job.kind}`, signal }, isUrgent);
  }

  /** Ends the threads. */
  async close(): Promise<void> {
    await Promise.all([this.quick.close(), this.long.close(), this.generator.close()]);
  }
}
