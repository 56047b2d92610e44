/**
 * The server's threads, in three lanes, so that no kind of work waits behind another.
 *
 * Every search first gets a moment on the quick lane, smallest position first, which settles most
 * of them. Only the rest go on to the long lane. Puzzles are made on a lane of their own.
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { countPieces } from '../engine/core/game';
import type { Job, Kind, Output, Reply } from './jobs';
import { IDLE_PRIORITY, JobQueue, type Ending, type JobOptions } from './queue';
import { Thread, type ThreadOptions } from './thread';

/** The quick lane counts work and not time, so what is easy stays easy on a busy machine. */
const QUICK: ThreadOptions = { positions: 100_000, stopMs: 10_000 };
const LONG: ThreadOptions = { niceness: 3, stopMs: 10_000 };
/** The generator cannot be told to stop, so an abandoned one is soon ended with its thread. */
const MAKING: ThreadOptions = { niceness: 6, stopMs: 1000 };

/** The longest that anything waits. The page gives up on a hint after a minute. */
const PATIENCE_MS = 55_000;
const MAX_BYTES = 1_000_000;

/** The kinds of job that search from a position. */
export type SearchKind = Exclude<Kind, 'generate' | 'daily'>;

/**
 * Terms for `ms` from now, of which waiting for a thread takes its share. The search that could end
 * soonest goes first, so a short one overtakes a long one, but none is put off for ever.
 */
export function within(ms: number, signal: AbortSignal): JobOptions {
  const deadline = performance.now() + ms;
  return { signal, deadline, rank: deadline };
}

/** Terms for `ms` from now, on threads that nobody else needs. */
export function whenFree(ms: number, signal: AbortSignal): JobOptions {
  return { ...within(ms, signal), rank: IDLE_PRIORITY };
}

/** Terms for a full `ms`, from when a thread is free. */
export function inTurn(ms: number, signal: AbortSignal): JobOptions {
  return { ...within(ms, signal), deadline: performance.now() + PATIENCE_MS, ms };
}

/** The threads, and the results that they finished. */
export class ThreadPool {
  private readonly quick: JobQueue;
  private readonly long: JobQueue;
  private readonly making: JobQueue;
  private readonly finished = new LRUCache<string, Reply>({
    maxSize: MAX_BYTES,
    sizeCalculation: (reply, id) => 300 + id.length + 4 * JSON.stringify(reply).length,
  });

  constructor(code: string, log: Logger) {
    const thread = (options: ThreadOptions): Thread => new Thread(code, options, log);
    this.quick = new JobQueue([thread(QUICK)]);
    this.long = new JobQueue([thread(LONG), thread(LONG)]);
    this.making = new JobQueue([thread(MAKING)]);
  }

  /** A moment's search. It is waited for whatever the load. */
  briefly<K extends SearchKind>(job: Job<K>, signal?: AbortSignal): Promise<Ending<K>> {
    const rank = countPieces(job.input.position);
    return this.quick.run(job, {
      signal,
      deadline: performance.now() + PATIENCE_MS,
      ms: 1000,
      rank,
    });
  }

  /** A search for as long as the terms allow. */
  atLength<K extends SearchKind>(job: Job<K>, terms: JobOptions): Promise<Ending<K>> {
    return this.long.run(job, terms);
  }

  private async remembered<K extends Kind>(
    job: Job<K>,
    run: () => Promise<Ending<K>>,
  ): Promise<Ending<K>> {
    const id = JSON.stringify(job);
    const reply = this.finished.get(id) as Reply<K> | undefined;
    if (reply) return { reply };
    const ending = await run();
    if (ending.reply && !ending.reply.cut) this.finished.set(id, ending.reply);
    return ending;
  }

  /** A brief search and, if that was cut short, a long one. A finished search is not run again. */
  search<K extends SearchKind>(job: Job<K>, terms: JobOptions): Promise<Ending<K>> {
    return this.remembered(job, async () => {
      const brief = await this.briefly(job, terms.signal);
      if (brief.reply && !brief.reply.cut) return brief;
      const { reply, failed } = await this.atLength(job, terms);
      const gotFurther = reply && !(reply.cut && reply.ms < (brief.reply?.ms ?? 0));
      return { reply: gotFurther ? reply : brief.reply, failed };
    });
  }

  /** Makes a puzzle. Everyone needs the same few dailies, so they go first. */
  async make<K extends 'generate' | 'daily'>(
    job: Job<K>,
    signal?: AbortSignal,
  ): Promise<Output<K>> {
    const rank = job.kind === 'daily' ? 0 : 1;
    const terms = { signal, deadline: performance.now() + PATIENCE_MS, rank };
    const { reply, failed } = await this.remembered(job, () => this.making.run(job, terms));
    if (!reply)
      throw new Error(failed ? 'The generator’s thread died' : 'The generator is too busy');
    return reply.value;
  }

  /** Ends the threads. */
  async close(): Promise<void> {
    await Promise.all([this.quick.close(), this.long.close(), this.making.close()]);
  }
}
