/**
 * Limits the memory and time that imports take, so that they do not slow down play.
 * @module
 */
import { open, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { refuse, type Result } from '../../engine/core/result';
import { Overloaded } from '../../threads/errors';
import { SharedThread } from '../../threads/shared-thread';
import { Thread, type ThreadOptions } from '../../threads/thread';
import type { PlayerData } from '../format/kinds';
import { KeyedMutex } from '../mutex';
import { type CheckedFile, checkFile, type CheckJob } from './check';

/** Starting a thread costs more than checking a file that is no larger than this. */
const SMALL_FILE_BYTES = 32_000;

const CHECKER: ThreadOptions = {
  name: 'file checking',
  // With a much lower priority, a busy machine would leave it too little time to finish.
  niceness: 3,
  stopMs: 0,
  idleMs: 0,
  memory: { maxOldGenerationSizeMb: 224, maxYoungGenerationSizeMb: 8 },
};
const CHECK_TIMES = { waitMs: 3_600_000, runMs: 120_000 };

/** The longest pause after a batch. A slower batch was waiting for the store, not using the server. */
const MAX_REST_MS = 20;

/** Checks and paces the imports of one server. */
export class Importer {
  private readonly mutex = new KeyedMutex();
  private readonly checker: SharedThread;

  /** @param workerCode - the compiled `worker.ts`. */
  constructor(workerCode: string, log: Logger) {
    this.checker = new SharedThread(new Thread(workerCode, CHECKER, log), CHECK_TIMES);
  }

  /** Checks a file. A large one is checked on a thread that all clients share. */
  async check(input: CheckJob, client: string): Promise<Result<CheckedFile>> {
    if ((await stat(input.path)).size <= SMALL_FILE_BYTES) return checkFile(input);
    try {
      return await this.checker.run({ kind: 'check', input }, { client });
    } catch (error) {
      // A thread that was ended for taking too long has no cause.
      const { cause } = error as { cause?: NodeJS.ErrnoException };
      const isTooHard = !cause || cause.code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (error instanceof Overloaded || !isTooHard) throw error;
      return refuse({ kind: 'import.tooHard' });
    }
  }

  /** Runs `work` once the player's earlier imports are over, so that each sees the room that is left. */
  afterEarlierImports<T>(playerId: string, work: () => Promise<T>): Promise<T> {
    return this.mutex.run([`player ${playerId}`], work);
  }

  /** Gives each batch to `work`. Only one batch of any import runs at a time, and a pause as long follows it. */
  async eachBatch(file: CheckedFile, work: (batch: PlayerData) => Promise<void>): Promise<void> {
    const handle = await open(file.batchesPath);
    try {
      for (const length of file.batchLengths) {
        await this.mutex.run(['batch'], async () => {
          const { buffer } = await handle.read(Buffer.alloc(length), 0, length, null);
          const began = performance.now();
          await work({ settings: file.settings, entries: JSON.parse(String(buffer)) });
          await sleep(Math.min(MAX_REST_MS, performance.now() - began));
        });
      }
    } finally {
      await handle.close();
    }
  }

  /** Ends the thread. */
  close(): Promise<void> {
    return this.checker.close();
  }
}
