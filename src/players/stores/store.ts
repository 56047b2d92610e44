/**
 * What SQLite and Redis both offer: sessions, and named records in buckets. A bucket holds the
 * records of one player, device, link or group, which expire together. SQL calls it `owner`.
 * @module
 */

/** A change to one bucket's records. */
export interface RecordChanges {
  bucket: string;
  /** Deletes all of the bucket's records first. */
  clear?: boolean;
  /** New texts by name. `undefined` deletes a record. */
  records: ReadonlyMap<string, string | undefined>;
  /** The new expiry time of all of the bucket's records, if it changes. */
  expires?: number;
}

/** Makes all of the changes or none, and resolves once they are safe. */
export type Write = (changes: readonly RecordChanges[]) => Promise<void>;

/** Where sessions and records are saved. Its own errors are all `StoreFailure`. */
export interface Store {
  /** A session's text, unless it is missing. One that has expired is read until it is deleted. */
  readSession(id: string): Promise<string | undefined>;
  /** Saves a session, or deletes it if there is no text. */
  saveSession(id: string, text: string | undefined, expires: number): Promise<void>;
  /** One record's text, if the bucket has it. */
  read(bucket: string, name: string): Promise<string | undefined>;
  /** Those of the named records that the bucket has, by name. */
  readMany(bucket: string, names: readonly string[]): Promise<Map<string, string>>;
  /** The bucket's records whose names begin with `prefix`, by name. */
  list(bucket: string, prefix: string): Promise<Map<string, string>>;
  /** Runs `work` while no other server holds any of `locks`. */
  exclusive<T>(locks: readonly string[], work: (write: Write) => Promise<T>): Promise<T>;
  /** Saves what is waiting, and closes the store. */
  close(): Promise<void>;
}
