/**
 * One bucket's records as a transaction sees them: what is stored, with its unsaved changes on top.
 * @module
 */
import { hash } from 'node:crypto';
import type { Logger } from 'pino';
import * as v from 'valibot';
import { NewerFormat } from './errors';
import type { RecordKind, RecordFormat } from './format/kinds/kind';
import type { RecordChanges, Store } from './stores/store';
import { pauseIfDue, yielding } from './yielding';

/** The most records that one request asks the store for. */
const PREFETCH_SIZE = 1000;

/** A short one-way hash. */
export function digest(text: string): string {
  return hash('sha256', text, 'base64url').slice(0, 22);
}

/** The bytes that a record takes, as quotas count it. */
export function sizeOf(name: string, text: string | undefined): number {
  return text === undefined ? 0 : Buffer.byteLength(name) + Buffer.byteLength(text);
}

/** The part of a transaction that gives the records of any bucket. */
export interface RecordSource {
  now: number;
  /** The records of one player or group. */
  records(bucket: string): Records;
}

/** Reads records through their schemas, and gathers changes for one write. */
export class Records {
  private readonly pending = new Map<string, string | undefined>();
  private readonly reads = new Map<string, Promise<string | undefined> | string | undefined>();
  /** The names of the records that were found damaged. */
  readonly damaged = new Set<string>();
  private isCleared = false;
  private expires?: number;
  /** There is something to save. Setting a damaged record aside does not count. */
  isChanged = false;

  constructor(
    private readonly store: Store,
    readonly bucket: string,
    private readonly log: Logger,
  ) {}

  /** A record's text, unparsed. */
  text(name: string): Promise<string | undefined> | string | undefined {
    if (this.isCleared || this.pending.has(name)) return this.pending.get(name);
    if (!this.reads.has(name)) this.reads.set(name, this.store.read(this.bucket, name));
    return this.reads.get(name);
  }

  /** Reads many records in few requests to the store. */
  async prefetch(names: readonly string[]): Promise<void> {
    for (let at = 0; at < names.length; at += PREFETCH_SIZE) {
      await pauseIfDue();
      const unread = names.slice(at, at + PREFETCH_SIZE).filter((name) => !this.reads.has(name));
      if (!unread.length) continue;
      const found = await this.store.readMany(this.bucket, unread);
      for (const name of unread) this.reads.set(name, found.get(name));
    }
  }

  /** Like {@link texts}, but without the changes so far. */
  async stored(prefix: string): Promise<Map<string, string>> {
    const found = await this.store.list(this.bucket, prefix);
    for await (const [name, text] of yielding(found))
      if (!this.reads.has(name)) this.reads.set(name, text);
    return found;
  }

  /** The texts of the records whose names begin with `prefix`, by name. */
  async texts(prefix: string): Promise<Map<string, string>> {
    const found = this.isCleared ? new Map<string, string>() : await this.stored(prefix);
    for await (const [name, text] of yielding(this.pending)) {
      if (text === undefined) found.delete(name);
      else if (name.startsWith(prefix)) found.set(name, text);
    }
    return found;
  }

  /** Parses a record's JSON and gives it to `read`. If either throws, the record is set aside. */
  parse<T>(name: string, text: string, read: (found: unknown) => T): T | undefined {
    try {
      return read(JSON.parse(text));
    } catch (error) {
      if (error instanceof NewerFormat) throw error;
      this.setAside(name, text, faultOf(error as Error));
      this.pending.set(name, undefined);
      this.damaged.add(name);
      return undefined;
    }
  }

  /** A record, unless it is missing or damaged. */
  async get<T>({ prefix, schema }: RecordFormat<T>, key: string = ''): Promise<T | undefined> {
    await pauseIfDue();
    const text = await this.text(prefix + key);
    if (text === undefined) return undefined;
    return this.parse(prefix + key, text, (json) => v.parse(schema, json));
  }

  /** The undamaged records that have these keys, by key. */
  async getMany<T>(format: RecordFormat<T>, keys: readonly string[]): Promise<Map<string, T>> {
    await this.prefetch(keys.map((key) => format.prefix + key));
    const found = new Map<string, T>();
    for (const key of keys) {
      const record = await this.get(format, key);
      if (record) found.set(key, record);
    }
    return found;
  }

  /** The undamaged records whose keys begin with `keyStart`, by key. */
  async all<T>(
    { prefix, schema }: RecordFormat<T>,
    keyStart: string = '',
  ): Promise<Map<string, T>> {
    const all = new Map<string, T>();
    for await (const [name, text] of yielding(await this.texts(prefix + keyStart))) {
      const record = this.parse(name, text, (json) => v.parse(schema, json));
      if (record) all.set(name.slice(prefix.length), record);
    }
    return all;
  }

  /** Merges a record into the one with the same key, and says whether the key is new. */
  async merge<T extends object>(kind: RecordKind<T>, key: string, other: T): Promise<boolean> {
    const own = await this.get(kind, key);
    const merged = own ? kind.merge(own, other) : other;
    if (merged !== own) this.set(kind.prefix + key, merged);
    return !own;
  }

  /** Keeps a copy of something that cannot be read, for an operator to repair. */
  setAside(name: string, text: string, cause: string): void {
    const { bucket } = this;
    this.log.warn(
      { owner: bucket, record: name, cause },
      'A record could not be read and is set aside',
    );
    this.pending.set(`aside:${digest(name + text)}`, JSON.stringify({ name, text }));
  }

  /** Changes a record; `undefined` deletes it. */
  setText(name: string, text: string | undefined): void {
    this.pending.set(name, text);
    this.isChanged = true;
  }

  /** Changes a record to the JSON of `record`. */
  set(name: string, record: object): void {
    this.setText(name, JSON.stringify(record));
  }

  /** Deletes every record. */
  clear(): void {
    this.pending.clear();
    this.isCleared = this.isChanged = true;
  }

  /** Sets the time at which the store may delete all of these records. */
  expireAt(time: number): void {
    this.expires = time;
    this.isChanged = true;
  }

  /** The room that all of the records take. It reads them all. */
  async size(): Promise<number> {
    let size = 0;
    for await (const [name, text] of yielding(await this.texts(''))) size += sizeOf(name, text);
    return size;
  }

  /**
   * The bytes that the changes so far add, or a negative number if they free some. After `clear`,
   * only the records that had been read count as freed.
   * @param except - the name of a record to leave out.
   */
  async growth(except?: string): Promise<number> {
    const { isCleared, pending, reads } = this;
    if (!isCleared) await this.prefetch([...pending.keys()]);
    let growth = 0;
    for await (const [name, text] of yielding(pending))
      if (name !== except) growth += sizeOf(name, text);
    for await (const name of yielding((isCleared ? reads : pending).keys()))
      if (name !== except) growth -= sizeOf(name, await reads.get(name));
    return growth;
  }

  /** The changes so far, for the store to write. */
  changes(): RecordChanges {
    const { bucket, isCleared, pending, expires } = this;
    return { bucket, clear: isCleared, records: pending, expires };
  }
}

/** What is wrong with a record. The parsers' own messages quote it, and so could put names in the log. */
function faultOf(error: Error): string {
  if (error instanceof SyntaxError) return 'It is not JSON';
  if (!v.isValiError(error)) return error.message;
  const [issue] = error.issues;
  return `${v.getDotPath(issue) ?? 'Its value'} fails the check "${issue.type}"`;
}
