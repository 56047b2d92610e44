/**
 * One owner's records as one request sees them: what is stored, under what it has changed.
 * @module
 */
import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import * as v from 'valibot';
import { NewerFormat } from './errors';
import type { RecordChanges, Store } from './store';
import { yielding } from './yielding';

/** A short name for a text, from which the text cannot be worked out. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}

/** Reads records through their schemas, and gathers changes for one write. */
export class Records {
  private readonly pending = new Map<string, string | undefined>();
  /** The names of the records that were found damaged. */
  readonly damaged = new Set<string>();
  private isCleared = false;
  /** There is something to save, besides records set aside. */
  isChanged = false;

  constructor(
    private readonly store: Store,
    readonly owner: string,
    private readonly log: Logger,
  ) {}

  /** A record as it is stored. */
  text(name: string): Promise<string | undefined> | string | undefined {
    if (this.isCleared || this.pending.has(name)) return this.pending.get(name);
    return this.store.read(this.owner, name);
  }

  /** The records whose names begin with `prefix` as they are stored, by name. */
  async texts(prefix: string): Promise<Map<string, string>> {
    const found = this.isCleared ? new Map() : await this.store.list(this.owner, prefix);
    for (const [name, text] of this.pending) {
      if (text === undefined) found.delete(name);
      else if (name.startsWith(prefix)) found.set(name, text);
    }
    return found;
  }

  /** What `read` makes of a record's JSON. If it throws, the record is set aside. */
  parse<T>(name: string, text: string, read: (found: unknown) => T): T | undefined {
    try {
      return read(JSON.parse(text));
    } catch (error) {
      if (error instanceof NewerFormat) throw error;
      this.setAside(name, text, (error as Error).message);
      this.pending.set(name, undefined);
      this.damaged.add(name);
      return undefined;
    }
  }

  /** A record, unless it is missing or damaged. */
  async get<T>(name: string, schema: v.GenericSchema<unknown, T>): Promise<T | undefined> {
    const text = await this.text(name);
    return text === undefined ? text : this.parse(name, text, (found) => v.parse(schema, found));
  }

  /** The sound records whose names begin with `prefix`, by the rest of their names. */
  async all<T>(prefix: string, schema: v.GenericSchema<unknown, T>): Promise<Map<string, T>> {
    const sound = new Map<string, T>();
    for await (const [name, text] of yielding(await this.texts(prefix))) {
      const record = this.parse(name, text, (found) => v.parse(schema, found));
      if (record) sound.set(name.slice(prefix.length), record);
    }
    return sound;
  }

  /** Keeps something that cannot be read as it was found, for an operator to mend. */
  setAside(name: string, text: string, cause: string): void {
    const { owner } = this;
    this.log.warn({ owner, record: name, cause }, 'A record could not be read and is set aside');
    this.pending.set(`aside:${digest(name + text)}`, JSON.stringify({ name, text }));
  }

  /** Changes a record; `undefined` deletes it. */
  setText(name: string, text: string | undefined): void {
    this.pending.set(name, text);
    this.isChanged = true;
  }

  /** Changes a record in this working copy. */
  set(name: string, record: object): void {
    this.setText(name, JSON.stringify(record));
  }

  /** Deletes every record. */
  clear(): void {
    this.pending.clear();
    this.isCleared = this.isChanged = true;
  }

  /** The changes so far, for the store to write. */
  changes(expires?: number): RecordChanges {
    return { owner: this.owner, clear: this.isCleared, records: this.pending, expires };
  }
}
