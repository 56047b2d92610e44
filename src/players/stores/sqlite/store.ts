/**
 * Players in embedded SQLite, for one server.
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { type Clock, DAY_MS } from '../../../engine/core/dates';
import { LIFETIME_MS } from '../../lifetime';
import { pauseIfDue, yielding } from '../../yielding';
import type { RecordChanges, Store, Write } from '../store';
import type { Connection } from './connection';
import { LargeWrites } from './large-writes';

const SWEEP_EVERY_MS = 60 * 60 * 1000;
/** A record can take 50 KB, so one query reads few of them. */
const BATCH_ROWS = 50;
const CACHE_BYTES = 2_000_000;

const SQL = {
  readSession: 'SELECT data FROM sessions WHERE id = ?',
  setSession: `INSERT INTO sessions VALUES (?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET expires = excluded.expires, data = excluded.data`,
  deleteSession: 'DELETE FROM sessions WHERE id = ?',
  read: 'SELECT data FROM records WHERE owner = ? AND name = ?',
  readMany: `SELECT name, data FROM records
    WHERE owner = ? AND name IN (SELECT value FROM json_each(?))`,
  list: `SELECT name, data FROM records WHERE owner = ? AND name >= ? AND name < ?
    ORDER BY name LIMIT ${BATCH_ROWS}`,
  set: `INSERT INTO records VALUES (?, ?, ?)
    ON CONFLICT (owner, name) DO UPDATE SET data = excluded.data`,
  delete: 'DELETE FROM records WHERE owner = ? AND name = ?',
  clear: 'DELETE FROM records WHERE owner = ? RETURNING name',
  readCutoff: `SELECT value FROM server WHERE name = 'sweep cutoff'`,
  setCutoff: `INSERT OR REPLACE INTO server VALUES ('sweep cutoff', ?)`,
  lastExpiry: 'SELECT max(expires) AS expires FROM sessions',
  expire: `INSERT INTO owners VALUES (?, ?)
    ON CONFLICT (owner) DO UPDATE SET expires = excluded.expires`,
};

/** Whether a change may delete a name: it erases a player or a group, or removes part of a group. */
function deletesNames({ bucket, clear, records }: RecordChanges): boolean {
  if (bucket.startsWith('group:')) return clear || [...records.values()].includes(undefined);
  return bucket.startsWith('player:') && !!clear;
}

interface PendingWrite {
  apply(): void;
  resolve(): void;
  reject(error: unknown): void;
}

/** A store whose writes are committed before they are confirmed. */
export class SqliteStore implements Store {
  /** No other process writes the file, so this is never stale. `false` stands for no row. */
  private readonly cache = new LRUCache<string, string | false>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (text, key) => 100 + key.length + (text ? text.length : 0),
  });
  private readonly pending: PendingWrite[] = [];
  private readonly writes: LargeWrites;
  private readonly sweeper: NodeJS.Timeout;
  /**
   * Only what expired before this time is deleted. It follows the clock by at most a day for each
   * hour that the server runs, so a clock that jumps ahead leaves days in which to correct it.
   */
  private cutoff: number;

  /** @param release - unlocks the data folder. */
  constructor(
    readonly connection: Connection,
    private readonly release: () => void,
    private readonly now: Clock,
    log: Logger,
  ) {
    this.cutoff = this.loadCutoff();
    this.writes = new LargeWrites(connection, {
      enqueue: (work) => this.enqueue(work),
      apply: (changes) => this.apply(changes),
    });
    this.writes.recover();
    const sweep = (maxAdvance?: number): void =>
      void this.sweep(maxAdvance).then(
        (rows) => rows && log.info({ rows }, 'Swept expired sessions and players'),
        (err) => log.error({ err }, 'Could not sweep expired sessions and players'),
      );
    this.sweeper = setInterval(sweep, SWEEP_EVERY_MS).unref();
    sweep(0);
  }

  /** The saved cutoff. A file that has none gets the time at which a session was last renewed. */
  private loadCutoff(): number {
    const [saved] = this.connection.query(SQL.readCutoff);
    if (saved) return Number(saved.value);
    const [{ expires }] = this.connection.query(SQL.lastExpiry);
    return Math.min(this.now(), expires ? Number(expires) - LIFETIME_MS - DAY_MS : Infinity);
  }

  /** Adds the time by which the clock is behind the cutoff, or a corrected clock would sweep new rows. */
  private expiryOf(expires: number): number {
    return expires + Math.max(0, this.cutoff - this.now());
  }

  private cached(sql: string, values: string[]): string | undefined {
    const key = values.join(' ');
    let text = this.cache.get(key);
    if (text === undefined) {
      const [row] = this.connection.query(sql, values);
      this.cache.set(key, (text = row ? String(row.data) : false));
    }
    return text === false ? undefined : text;
  }

  async readSession(id: string): Promise<string | undefined> {
    return this.cached(SQL.readSession, [id]);
  }

  saveSession(id: string, text: string | undefined, expires: number): Promise<void> {
    return this.enqueue(() => {
      if (text === undefined) this.connection.run(SQL.deleteSession, [id]);
      else this.connection.run(SQL.setSession, [id, this.expiryOf(expires), text]);
      this.cache.set(id, text ?? false);
    });
  }

  read(bucket: string, name: string): Promise<string | undefined> {
    return this.writes.whenWhole([bucket], () => this.cached(SQL.read, [bucket, name]));
  }

  private queryBucket(
    sql: string,
    bucket: string,
    ...values: string[]
  ): Promise<Record<string, unknown>[]> {
    return this.writes.whenWhole([bucket], () => this.connection.query(sql, [bucket, ...values]));
  }

  async readMany(bucket: string, names: readonly string[]): Promise<Map<string, string>> {
    const found = new Map<string, string>();
    for (let at = 0; at < names.length; at += BATCH_ROWS) {
      await pauseIfDue();
      const batch = JSON.stringify(names.slice(at, at + BATCH_ROWS));
      const rows = await this.queryBucket(SQL.readMany, bucket, batch);
      for (const { name, data } of rows) found.set(String(name), String(data));
    }
    return found;
  }

  async list(bucket: string, prefix: string): Promise<Map<string, string>> {
    const found = new Map<string, string>();
    for (let from = prefix; ; await pauseIfDue()) {
      const rows = await this.queryBucket(SQL.list, bucket, from, `${prefix}\x7f`);
      for (const { name, data } of rows) found.set((from = String(name)), String(data));
      if (rows.length < BATCH_ROWS) return found;
    }
  }

  exclusive<T>(_locks: readonly string[], work: (write: Write) => Promise<T>): Promise<T> {
    return work(async (changes) => {
      await this.writes.write(changes);
      if (changes.some(deletesNames)) this.connection.emptyWal();
    });
  }

  /** Group commit: the writes that arrive in one pass of the event loop share a transaction. */
  private enqueue(apply: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.pending.length) setImmediate(() => this.commit());
      this.pending.push({ apply, resolve, reject });
    });
  }

  private commit(): void {
    const writes = this.pending.splice(0);
    if (!writes.length) return;
    try {
      this.connection.transact(() => writes.forEach(({ apply }) => apply()));
      for (const { resolve } of writes) resolve();
    } catch (error) {
      this.cache.clear();
      for (const { reject } of writes) reject(error);
    }
  }

  private apply(changes: readonly RecordChanges[]): void {
    const { connection, cache } = this;
    for (const { bucket, clear, records, expires } of changes) {
      if (clear) this.clear(bucket);
      for (const [name, text] of records) {
        if (text === undefined) connection.run(SQL.delete, [bucket, name]);
        else connection.run(SQL.set, [bucket, name, text]);
        cache.set(`${bucket} ${name}`, text ?? false);
      }
      if (expires) connection.run(SQL.expire, [bucket, this.expiryOf(expires)]);
    }
  }

  private clear(bucket: string): void {
    for (const { name } of this.connection.run(SQL.clear, [bucket])) {
      this.cache.delete(`${bucket} ${name}`);
    }
  }

  /**
   * Deletes what has expired, a few rows at a time, and returns the number of sessions and buckets.
   * @param maxAdvance - how far the cutoff may move towards the clock first.
   */
  async sweep(maxAdvance: number = DAY_MS): Promise<number> {
    this.cutoff += Math.max(0, Math.min(maxAdvance, this.now() - this.cutoff));
    this.connection.transact(() => this.connection.run(SQL.setCutoff, [String(this.cutoff)]));
    const cutoff = Math.min(this.cutoff, this.now());
    let swept = 0;
    for (const table of ['sessions', 'owners']) {
      if (!this.connection.db.isOpen) break;
      const last = Number(this.connection.query(`SELECT max(rowid) AS last FROM ${table}`)[0].last);
      const sql = `DELETE FROM ${table} WHERE rowid > ? AND rowid <= ? AND expires <= ?
        RETURNING ${table === 'owners' ? 'owner' : 'id'}`;
      for await (const batch of yielding(Array(Math.ceil(last / BATCH_ROWS)).keys())) {
        if (!this.connection.db.isOpen) break;
        const range = [batch * BATCH_ROWS, (batch + 1) * BATCH_ROWS, cutoff];
        this.connection.transact(() => {
          for (const { id, owner } of this.connection.run(sql, range)) {
            if (owner) this.clear(String(owner));
            else this.cache.delete(String(id));
            swept++;
          }
        });
      }
    }
    this.connection.emptyWal();
    return swept;
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    this.commit();
    this.connection.close();
    this.release();
  }
}
