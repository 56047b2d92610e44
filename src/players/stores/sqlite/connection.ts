/**
 * The server's connection to its SQLite file, which repairs the file when it finds damage.
 * @module
 */
import { existsSync } from 'node:fs';
import type { Database, Statement } from 'node-sqlite3-wasm';
import type { Logger } from 'pino';
import { StoreFailure } from '../../errors';
import { isDamage, isIntact, openDatabase, salvage } from './database';
import { isScrubbed, markScrubbed, scrub } from './scrub';

const REPAIR_RETRY_MS = 60_000;

/** Runs statements and transactions, and keeps the file still during a backup. */
export class Connection {
  db: Database;
  /** Damage was found, and could not be repaired. */
  private isDamaged = false;
  private readonly statements = new Map<string, Statement>();
  /** A function to cancel each backup that is being copied. */
  private readonly backups = new Set<() => void>();
  private nextRepairTime = 0;

  constructor(
    private readonly file: string,
    private readonly log: Logger,
  ) {
    const isNew = !existsSync(file);
    this.db = openDatabase(file);
    if (isNew) markScrubbed(this.db);
    if (isIntact(this.db) || this.repair()) this.scrubOnce();
  }

  private scrubOnce(): void {
    try {
      if (!isScrubbed(this.db)) this.db = scrub(this.db, this.file);
    } catch (err) {
      if (!this.db.isOpen) this.db = openDatabase(this.file);
      this.log.warn(
        { err },
        'Deleted text stays in the database. Free some disk space, and restart',
      );
    }
  }

  /** Empties the WAL, whose older pages still hold what has been deleted or replaced since. */
  emptyWal(): void {
    // A backup needs the file unchanged, and calls this when it ends.
    if (this.backups.size || this.isDamaged || !this.db.isOpen) return;
    try {
      this.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch (err) {
      this.log.warn({ err }, 'The WAL could not be emptied');
    }
  }

  /** Runs a statement. It uses `all`, because a prepared `get` stays open and the WAL would grow for ever. */
  run(sql: string, values?: (string | number)[]): Record<string, unknown>[] {
    let statement = this.statements.get(sql);
    if (!statement) this.statements.set(sql, (statement = this.db.prepare(sql)));
    try {
      return statement.all(values);
    } catch (error) {
      // A statement that failed would report that again on its next use.
      this.statements.delete(sql);
      quietly(() => statement.finalize());
      throw error;
    }
  }

  /** Runs a statement outside a transaction, and repairs any damage that it finds. */
  query(sql: string, values?: (string | number)[]): Record<string, unknown>[] {
    return this.withRepair(() => this.run(sql, values));
  }

  /** Runs `work`. If it finds damage, the file is repaired and it runs once more. */
  private withRepair<T>(work: () => T, mayRepair: boolean = true): T {
    try {
      return work();
    } catch (error) {
      this.rollBack();
      if (mayRepair && isDamage(error) && this.repair()) return this.withRepair(work, false);
      throw new StoreFailure(error);
    }
  }

  /** Makes all of the changes of `work`, or none. */
  transact(work: () => void): void {
    // Writing on would spread the damage, and hide it from the health check.
    if (this.isDamaged && !this.repair()) throw new StoreFailure('The database is damaged');
    this.withRepair(() => {
      this.rollBack();
      this.run('BEGIN');
      work();
      this.run('COMMIT');
    });
  }

  /** SQLite leaves some failed transactions open. */
  private rollBack(): void {
    quietly(() => this.db.inTransaction && this.run('ROLLBACK'));
  }

  private repair(): boolean {
    if (Date.now() < this.nextRepairTime) return false;
    try {
      this.releaseAll();
      const kept = salvage(this.db, this.file);
      this.db = openDatabase(this.file);
      this.isDamaged = false;
      this.log.error(
        { kept },
        'The database was damaged. All that could be read is in a new file, and play goes on. ' +
          'Check the disk, and restore a backup if players miss games',
      );
    } catch (err) {
      this.isDamaged = true;
      this.nextRepairTime = Date.now() + REPAIR_RETRY_MS;
      this.log.error(
        { err },
        'The database is damaged, and could not be repaired. Free some disk space, or restore a backup',
      );
    }
    return !this.isDamaged;
  }

  /**
   * Keeps the file whole and unchanged for a backup, while new writes gather in the WAL.
   * Returns a function that ends this. `cancel` is called if it has to end sooner.
   */
  suspendCheckpoints(cancel: () => void): () => void {
    if (!this.backups.size) {
      this.db.exec('PRAGMA wal_checkpoint(TRUNCATE); PRAGMA wal_autocheckpoint = 0');
    }
    this.backups.add(cancel);
    return () => {
      if (!this.backups.delete(cancel) || this.backups.size) return;
      this.db.exec('PRAGMA wal_autocheckpoint = 1000');
      this.emptyWal();
    };
  }

  private releaseAll(): void {
    for (const cancel of this.backups) cancel();
    this.backups.clear();
    for (const statement of this.statements.values()) statement.finalize();
    this.statements.clear();
  }

  /** Closes the database. */
  close(): void {
    this.releaseAll();
    if (this.db.isOpen) this.db.close();
  }
}

/** Ignores an error while cleaning up after a failure, since the first failure is the one to report. */
function quietly(cleanUp: () => unknown): void {
  try {
    cleanUp();
  } catch {
    // The next transaction tries again.
  }
}
