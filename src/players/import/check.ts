/**
 * Checks an uploaded file, and writes its records to another file in small batches.
 * @module
 */
import { readFile, writeFile } from 'node:fs/promises';
import { ok, type Result } from '../../engine/core/result';
import { readExport } from '../format/import';
import { type PlayerRecord, RECORD_KINDS } from '../format/kinds';
import type { SavedPreferences } from '../format/schemas';
import { sizeOf } from '../records';

/** A batch ends once it is this long, so that saving it does not delay other players. */
const BATCH_BYTES = 8000;

/** What to check. */
export interface CheckJob {
  /** The uploaded file. */
  path: string;
  now: number;
}

/** A file that can be imported. */
export interface CheckedFile {
  settings: SavedPreferences;
  /** It is one of several parts of an export. */
  isPart: boolean;
  /** The most room that its records can add. */
  size: number;
  /** A file with the JSON of one batch of records after another, and their lengths in bytes. */
  batchesPath: string;
  batchLengths: number[];
}

/** The records as JSON arrays. A file without records gets one empty batch, so that its settings are saved. */
function* batchesOf(entries: readonly PlayerRecord[]): Generator<Buffer> {
  let items = '';
  for (const entry of entries) {
    if (items.length > BATCH_BYTES) {
      yield Buffer.from(`[${items}]`);
      items = '';
    }
    items += (items && ',') + JSON.stringify(entry);
  }
  yield Buffer.from(`[${items}]`);
}

/** The checked file, or what is wrong with it. */
export async function checkFile({ path, now }: CheckJob): Promise<Result<CheckedFile>> {
  const read = await readExport(new TextDecoder().decode(await readFile(path)), now);
  if (!read.ok) return read;
  const { settings, isPart, entries } = read.value;
  let size = 0;
  for (const { kind, key, record } of entries) {
    size += sizeOf(RECORD_KINDS[kind].prefix + key, JSON.stringify(record));
  }
  const batches = [...batchesOf(entries)];
  const batchesPath = `${path}.checked`;
  await writeFile(batchesPath, batches);
  const batchLengths = batches.map(({ length }) => length);
  return ok({ settings, isPart, size, batchesPath, batchLengths });
}
