/**
 * Receives the file of an import into a temporary folder.
 *
 * @module
 */
import { createWriteStream, type WriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { promisify } from 'node:util';
import busboy from 'busboy';
import { FORMAT } from '../../players/format/export';
import { MEGABYTE } from '../../players/quota';
import type { Context } from '../http/context';
import { clientOf, HttpError } from '../http/request';

/** Room for the multipart form's boundaries and headers, beyond the file's own size. */
const FORM_BYTES = 4096;

/** How many imports one address may have under way, and how much all uploads may hold on disk. */
const MAX_PER_CLIENT = 16;
const MAX_SPOOLED_BYTES = 1024 * MEGABYTE;

/** An upload that sends nothing for this long is given up. */
const IDLE_MS = 20_000;

/**
 * After refusing an upload, read the rest of it for this long. A browser whose upload is cut off
 * may never show the reply.
 */
const DRAIN_MS = 1000;

const underWay = new Map<string, number>();
let spooledBytes = 0;

const isTooLarge = (bytes: number, maxMb: number): boolean => bytes > maxMb * MEGABYTE + FORM_BYTES;
const tooLarge = (most: number): HttpError => new HttpError(413, { kind: 'import.tooLarge', most });
const busy = (): HttpError => new HttpError(429, { kind: 'import.busy' });

/** Writes the form's file to `file`. `upload.bytes` counts what has arrived. */
function receive(
  { req }: Context,
  maxMb: number,
  file: WriteStream,
  upload: { bytes: number },
): Promise<void> {
  let idle: NodeJS.Timeout | undefined;
  return new Promise<void>((resolve, reject) => {
    const cutOff = (): void => reject(new HttpError(400, { kind: 'import.cutOff' }));
    file.on('error', reject).on('finish', () => {
      if (file.bytesWritten) resolve();
      else reject(new HttpError(400, { kind: 'import.noFile' }));
    });
    if (req.destroyed) return cutOff();
    let form;
    try {
      form = busboy({ headers: req.headers, limits: { files: 1 } });
    } catch {
      return cutOff();
    }
    idle = setTimeout(() => reject(new HttpError(408, { kind: 'import.stalled' })), IDLE_MS);
    form.on('file', (_name, content) => content.on('error', cutOff).pipe(file, { end: false }));
    form.on('error', cutOff).on('finish', () => file.end());
    req.on('error', cutOff).pipe(form);
    req.on('data', ({ length }: Buffer) => {
      idle?.refresh();
      upload.bytes += length;
      spooledBytes += length;
      if (isTooLarge(upload.bytes, maxMb)) reject(tooLarge(maxMb));
      if (spooledBytes > MAX_SPOOLED_BYTES) reject(busy());
    });
  }).finally(() => {
    clearTimeout(idle);
    req.unpipe().removeAllListeners('data');
    return promisify(file.close)
      .call(file)
      .catch(() => undefined);
  });
}

function count(client: string, change: number): number {
  const total = (underWay.get(client) ?? 0) + change;
  if (total) underWay.set(client, total);
  else underWay.delete(client);
  return total;
}

/**
 * Runs `work` on the path of the posted file, in a folder that is deleted afterwards.
 * Throws an {@link HttpError} if there is no file, or it is too large, or too many are arriving.
 */
export async function withUpload(
  ctx: Context,
  maxMb: number,
  work: (path: string) => Promise<void>,
): Promise<void> {
  const { req } = ctx;
  const client = clientOf(ctx);
  const upload = { bytes: 0 };
  let folder: string | undefined;
  try {
    if (count(client, 1) > MAX_PER_CLIENT) throw busy();
    if (isTooLarge(Number(req.headers['content-length']), maxMb)) throw tooLarge(maxMb);
    folder = await mkdtemp(join(tmpdir(), `${FORMAT}-`));
    const path = join(folder, 'upload');
    await receive(ctx, maxMb, createWriteStream(path), upload);
    await work(path);
  } catch (problem) {
    await finished(req.resume(), { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => undefined);
    throw problem;
  } finally {
    count(client, -1);
    spooledBytes -= upload.bytes;
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
