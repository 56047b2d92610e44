/**
 * Removes deleted text from a file that was written without `secure_delete`, as by version 1.2.
 * @module
 */
import { chmodSync, renameSync, statSync } from 'node:fs';
import type { Database } from 'node-sqlite3-wasm';
import { openDatabase, removeDatabase } from './database';

/** The `user_version` of a file that holds no deleted text. */
const SCRUBBED = 1;

/** Whether the file has been scrubbed, and so need not be again. */
export function isScrubbed(db: Database): boolean {
  return db.all('PRAGMA user_version')[0].user_version === SCRUBBED;
}

/** Records that the file holds no deleted text. */
export function markScrubbed(db: Database): void {
  db.exec(`PRAGMA user_version = ${SCRUBBED}`);
}

/**
 * Replaces the file with a copy of its rows alone, closes `db`, and returns the new database. The
 * copy is made on disk, so a large file needs no more memory than a small one.
 */
export function scrub(db: Database, file: string): Database {
  const fresh = `${file}.new`;
  removeDatabase(fresh);
  try {
    // The old file's WAL must be empty, so that it is never applied to the new file.
    db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    db.run('VACUUM INTO ?', [fresh]);
    chmodSync(fresh, statSync(file).mode);
    db.close();
    renameSync(fresh, file);
  } finally {
    removeDatabase(fresh);
  }
  const scrubbed = openDatabase(file);
  markScrubbed(scrubbed);
  return scrubbed;
}
