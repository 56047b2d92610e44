/**
 * Receives the file of an import.
 * @module
 */
import { finished } from 'node:stream/promises';
import busboy from 'busboy';
import type { Request } from 'express';
import { HttpError } from '../http/request';

const MEGABYTE = 2 ** 20;

/** The largest file that can be imported. */
const MAX_FILE_MB = 16;

/** Files are held in memory, so only a few of the largest may arrive at once. */
const MAX_IN_FLIGHT = 4 * MAX_FILE_MB * MEGABYTE;
let inFlight = 0;

/** A sender who is cut short may never see the reply, so the rest gets this long to arrive. */
const DRAIN_MS = 1000;

function receive(req: Request): Promise<string> {
  const tooLarge = new HttpError(413, { kind: 'import.tooLarge', most: MAX_FILE_MB });
  // The form's own lines come on top of the file.
  const most = MAX_FILE_MB * MEGABYTE + 4096;
  if (Number(req.headers['content-length']) > most) return Promise.reject(tooLarge);
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise<string>((resolve, reject) => {
    const cutOff = (): void => reject(new HttpError(400, { kind: 'import.cutOff' }));
    let form;
    try {
      form = busboy({ headers: req.headers, limits: { files: 1 } });
    } catch {
      return cutOff();
    }
    form.on('file', (_name, file) => {
      file.on('data', (chunk) => chunks.push(chunk)).on('error', cutOff);
    });
    form.on('error', cutOff).on('finish', () => {
      if (chunks.length) resolve(new TextDecoder().decode(Buffer.concat(chunks)));
      else reject(new HttpError(400, { kind: 'import.noFile' }));
    });
    req.on('error', cutOff).pipe(form);
    req.on('data', ({ length }: Buffer) => {
      [size, inFlight] = [size + length, inFlight + length];
      if (size > most) reject(tooLarge);
      if (inFlight > MAX_IN_FLIGHT) reject(new HttpError(429, { kind: 'import.busy' }));
    });
  }).finally(() => {
    req.unpipe().removeAllListeners('data');
    inFlight -= size;
  });
}

/** The text of the posted file. Throws a {@link HttpError} if there is none, or it is too large. */
export async function uploadedText(req: Request): Promise<string> {
  try {
    return await receive(req);
  } catch (problem) {
    await finished(req.resume(), { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => undefined);
    throw problem;
  }
}
