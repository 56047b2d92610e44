/**
 * Has pictures of positions drawn on a thread of their own, and caches them.
 *
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Puzzle } from '../engine/core/puzzle';
import type { Position } from '../engine/core/rules';
import type { Resources } from '../resources';
import { SolverBusy } from '../solving/failure';
import { FairShare } from '../solving/fair-share';
import type { Job, PictureFormat } from '../solving/jobs';
import type { ClientSignal } from '../solving/pool';
import { JobQueue } from '../solving/queue';
import { Thread, type ThreadOptions } from '../solving/thread';

/** What the drawing thread is started with. */
export type PainterData = ThreadOptions & Pick<Resources, 'templates' | 'rasteriser'>;

const CACHE_BYTES = 8_000_000;
const MAX_WAIT_MS = 20_000;
/** The thread ends after this long without work, which frees the memory of its WebAssembly. */
const IDLE_MS = 60_000;

/** The painter that all requests share. */
export class Painter {
  private readonly thread: Thread;
  private readonly queue: JobQueue;
  private readonly share = new FairShare();
  private readonly pictures = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (picture, id) => 300 + id.length + picture.length,
  });
  private waiting = 0;
  private idleTimer?: NodeJS.Timeout;

  constructor({ pictureWorker, templates, rasteriser }: Resources, log: Logger) {
    const data: PainterData = { niceness: 6, stopMs: 5000, templates, rasteriser };
    this.thread = new Thread(pictureWorker, data, log);
    this.queue = new JobQueue([this.thread]);
  }

  /** A picture's file. Clients take turns, and one who would wait too long gets {@link SolverBusy}. */
  async draw(
    { key }: Puzzle,
    position: Position,
    format: PictureFormat,
    signal: ClientSignal,
  ): Promise<Buffer> {
    const job: Job<'draw'> = { kind: 'draw', input: { key, position, format } };
    const id = JSON.stringify(job);
    const known = this.pictures.get(id);
    if (known) return known;

    const deadline = performance.now() + MAX_WAIT_MS;
    const reply = await this.keepingThread(() =>
      this.share.run(`${signal.client}`, id, (priority) =>
        this.queue.run(job, { signal, deadline, priority }),
      ),
    );
    if (!reply) throw new SolverBusy('A picture was not drawn in time');
    const picture = Buffer.from(reply.value);
    this.pictures.set(id, picture);
    return picture;
  }

  private async keepingThread<T>(work: () => Promise<T>): Promise<T> {
    clearTimeout(this.idleTimer);
    this.waiting++;
    try {
      return await work();
    } finally {
      if (!--this.waiting)
        this.idleTimer = setTimeout(() => void this.thread.end(), IDLE_MS).unref();
    }
  }

  /** Ends the thread. */
  close(): Promise<void> {
    return this.queue.close();
  }
}
