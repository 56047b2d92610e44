/**
 * Shares the server's memory and time between imports, and keeps most of both for other players.
 *
 * @module
 */
import { open, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { once } from 'node:events';
import { refuse, type Result } from '../../engine/core/result';
import type { PlayerData } from '../format/kinds';
import { KeyedMutex } from '../mutex';
import { type CheckedFile, checkFile, type CheckJob } from './check';

/** Starting a thread costs more than checking a file that is no larger than this. */
const SMALL_FILE_BYTES = 32_000;

const HEAP_MB = 224;
const CHECK_MS = 120_000;

/** A batch that took longer than this was waiting for the store, not keeping the server busy. */
const MAX_REST_MS = 20;

/** Checks and paces the imports of one server. */
export class Importer {
  private readonly mutex = new KeyedMutex();

  /** @param workerCode - the compiled `worker.ts`. */
  constructor(private readonly workerCode: string) {}

  /** Checks a file. Large files are checked one at a time, and their clients take turns. */
  async check(job: CheckJob, client: string): Promise<Result<CheckedFile>> {
    if ((await stat(job.path)).size <= SMALL_FILE_BYTES) return checkFile(job);
    return this.mutex.run([`client ${client}`], () =>
      this.mutex.run(['thread'], () => this.checkInThread(job)),
    );
  }

  private async checkInThread(workerData: CheckJob): Promise<Result<CheckedFile>> {
    const resourceLimits = { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: 8 };
    const worker = new Worker(this.workerCode, { eval: true, workerData, resourceLimits });
    try {
      const replying = once(worker, 'message', { signal: AbortSignal.timeout(CHECK_MS) });
      worker.unref();
      return (await replying)[0];
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'ERR_WORKER_OUT_OF_MEMORY' && code !== 'ABORT_ERR') throw error;
      return refuse({ kind: 'import.tooHard' });
    } finally {
      await worker.terminate();
    }
  }

  /** Runs `work` once the player's earlier imports are over, so that each sees the room that is left. */
  inTurn<T>(playerId: string, work: () => Promise<T>): Promise<T> {
    return this.mutex.run([`player ${playerId}`], work);
  }

  /** Gives each batch to `work`. All imports together run one batch at a time, for half of the time. */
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
}
