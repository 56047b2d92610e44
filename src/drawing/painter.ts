/**
 * Draws pictures of positions on a thread of their own, and caches them.
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Puzzle } from '../engine/core/puzzle';
import type { Position } from '../engine/core/rules';
import type { Resources } from '../resources';
import type { Caller } from '../threads/caller';
import { SharedThread } from '../threads/shared-thread';
import { type Reply, Thread } from '../threads/thread';

const CACHE_BYTES = 8_000_000;
const MAX_WAIT_MS = 20_000;
const THREAD = { name: 'drawing', niceness: 6, stopMs: 5000, idleMs: 60_000 };

/** The painter that all requests share. */
export class Painter {
  private readonly thread: SharedThread;

  constructor({ pictureWorker, templates, rasteriser }: Resources, log: Logger) {
    const cache = new LRUCache<string, Reply>({
      maxSize: CACHE_BYTES,
      sizeCalculation: ({ value }, id) => 300 + id.length + (value as Uint8Array).length,
    });
    const thread = new Thread(pictureWorker, { ...THREAD, data: { templates, rasteriser } }, log);
    this.thread = new SharedThread(thread, { waitMs: MAX_WAIT_MS, cache });
  }

  /** The bytes of a picture's file. Rejects with `Overloaded` if the caller would wait too long. */
  async draw(
    { key }: Puzzle,
    position: Position,
    format: 'svg' | 'png',
    caller: Caller,
  ): Promise<Buffer> {
    const job = { kind: format, input: { key, position } };
    return Buffer.from(await this.thread.run<Uint8Array>(job, caller));
  }

  /** Ends the thread. */
  close(): Promise<void> {
    return this.thread.close();
  }
}
