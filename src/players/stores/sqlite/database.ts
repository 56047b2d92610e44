/**
 * The SQLite file: its tables, and how to detect damage and recover from it.
 * @module
 */
import { copyFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import { Database, type SQLiteValue } from 'node-sqlite3-wasm';

/** The database's name in the data folder. */
export const DATABASE_FILE = 'games.sqlite';

// Exclusive locking must come first, or this build of SQLite silently ignores WAL; and without
// WAL, a transaction cut off by a kill is not rolled back.
const SETUP = `
  PRAGMA locking_mode = EXCLUSIVE;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA secure_delete = ON;
  CREATE TABLE IF NOT EXISTS sessions (
    id TEXT NOT NULL UNIQUE,
    expires INTEGER NOT NULL,
    data TEXT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS owners (owner TEXT NOT NULL UNIQUE, expires INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS records (
    owner TEXT NOT NULL,
    name TEXT NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (owner, name)
  );
  CREATE TABLE IF NOT EXISTS server (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL)`;

const TABLES = ['sessions', 'owners', 'records', 'server'];

/** Opens a database that no other process has open, and makes the tables that it lacks. */
export function openDatabase(file: string): Database {
  // A killed server leaves this lock behind. Removing it under a living one would lose rows.
  rmSync(`${file}.lock`, { recursive: true, force: true });
  const db = new Database(file);
  try {
    db.exec(SETUP);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Deletes a database with the files beside it. */
export function removeDatabase(file: string): void {
  for (const end of ['', '-wal', '.lock']) rmSync(file + end, { recursive: true, force: true });
}

/** Whether an error says that the file is damaged. */
export function isDamage(error: unknown): boolean {
  return /malformed|not a database/.test((error as Error).message);
}

/** Reads every page, and says whether all of them make sense. */
export function isIntact(db: Database): boolean {
  try {
    return db.all('PRAGMA quick_check(1)')[0].quick_check === 'ok';
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}

/** Every row that can still be reached, with its rowid first. */
function* readableRows(db: Database, table: string): Generator<SQLiteValue[]> {
  const sql = `SELECT rowid, * FROM ${table} WHERE rowid >= ? ORDER BY rowid LIMIT ?`;
  for (let next = 0, misses = 0; next < Number.MAX_SAFE_INTEGER;) {
    try {
      const rows = db.all(sql, [next, misses ? 1 : 100]).map((row) => Object.values(row));
      if (!rows.length) return;
      yield* rows;
      next = Number(rows[rows.length - 1][0]) + 1;
      misses = 0;
    } catch (error) {
      if (!isDamage(error)) throw error;
      // Retry the row alone, then skip ahead in growing steps, as all later rows may be unreadable.
      if (misses++) next += Math.ceil(1.01 ** Math.max(0, misses - 2000));
    }
  }
}

/** The pages that nothing points to any more, because the page above them is damaged. */
function orphanPages(db: Database): number[] {
  const statement = db.prepare('PRAGMA quick_check(100000000)');
  try {
    // The first row is about pages. Reading on would stop at the damage.
    const report = String(statement.iterate().next().value?.quick_check);
    return [...report.matchAll(/Page (\d+):? (?:is )?never used/g)].map(([, page]) => Number(page));
  } catch (error) {
    if (isDamage(error)) return [];
    throw error;
  } finally {
    statement.finalize();
  }
}

/** The rows on orphan pages, each read by making it a table's root for a moment. */
function* orphanRows(db: Database): Generator<[table: string, row: SQLiteValue[]]> {
  for (const page of orphanPages(db)) {
    db.exec(`BEGIN; PRAGMA writable_schema = ON;
      UPDATE sqlite_schema SET rootpage = ${page} WHERE name = 'records';
      PRAGMA writable_schema = RESET`);
    try {
      for (const { owner, name, data } of db.all('SELECT * FROM records NOT INDEXED')) {
        // A page does not name its table, but the number and types of its columns tell.
        const row = (data === null ? [owner, name] : [owner, name, data]) as SQLiteValue[];
        const tables = data === null ? ['owners', 'server'] : ['sessions', 'records'];
        yield [tables[+(typeof name === 'string')], row];
      }
    } catch (error) {
      // It was a page of an index, or part of a long row.
      if (!isDamage(error)) throw error;
    } finally {
      db.exec(`${db.inTransaction ? 'ROLLBACK;' : ''} PRAGMA writable_schema = RESET`);
    }
  }
}

/**
 * Replaces a damaged file with one that has all of its readable rows, and closes `db`.
 * Returns the name under which the damaged file is kept.
 */
export function salvage(db: Database, file: string): string {
  const fresh = `${file}.new`;
  const kept = `${file}.damaged-${Date.now()}`;
  removeDatabase(fresh);
  const copy = openDatabase(fresh);
  const add = (table: string, row: SQLiteValue[]): unknown =>
    copy.run(`INSERT OR IGNORE INTO ${table} VALUES (${row.map(() => '?').join()})`, row);
  try {
    copy.exec('BEGIN');
    for (const table of TABLES) {
      for (const [, ...row] of readableRows(db, table)) add(table, row);
    }
    for (const [table, row] of orphanRows(db)) add(table, row);
    copy.exec('COMMIT');
  } finally {
    copy.close();
  }
  copyFileSync(file, kept);
  db.close();
  // The old file's log must never be applied to the new file.
  if (existsSync(`${file}-wal`)) renameSync(`${file}-wal`, `${kept}-wal`);
  renameSync(fresh, file);
  return kept;
}
