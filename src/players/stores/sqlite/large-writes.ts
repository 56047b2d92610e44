/**
 * Saves a large write in many short transactions, and still all or nothing. In one transaction,
 * copying or erasing a player of 32 MB would hold the request thread for two seconds.
 *
 * 1. The write is cut into steps, which are saved as the records of a bucket `write:ID`.
 * 2. One transaction marks that bucket as committed. From here on, the write counts as saved.
 * 3. Each step is applied and deleted. Until the last one is, the buckets that it changes must wait.
 *
 * After a crash, a write that was committed is finished, and any other is dropped.
 * @module
 */
import { randomUUID } from 'node:crypto';
import { pauseIfDue, yielding } from '../../yielding';
import type { RecordChanges } from '../store';
import type { Connection } from './connection';

/**
 * A step ends once it has written or deleted about this many characters. Its last record may take
 * it over. It takes about 10 ms.
 */
const STEP_SIZE = 300_000;
/** What a row costs besides its text. */
const ROW_SIZE = 300;
const STEP_ROWS = STEP_SIZE / ROW_SIZE;

/** The name of the record that marks a write as committed. It sorts after the steps' numbers. */
const COMMITTED = 'committed';

const SQL = {
  first: 'SELECT name, data FROM records WHERE owner = ? ORDER BY name LIMIT 1',
  sizes: `SELECT name, octet_length(data) AS size FROM records WHERE owner = ? LIMIT ${STEP_ROWS + 1}`,
  unfinished: `SELECT owner, max(name = '${COMMITTED}') AS committed FROM records
    WHERE owner > 'write:' AND owner < 'write;' GROUP BY owner`,
};

/** A part of one bucket's changes, as JSON. A text of `null` deletes its record. */
type Step = Omit<RecordChanges, 'records'> & { records: [name: string, text?: string | null][] };

/** What this class needs of the store. */
interface Writer {
  /** Runs `work` in the next transaction, and resolves once that is committed. */
  enqueue(work: () => void): Promise<void>;
  apply(changes: readonly RecordChanges[]): void;
}

/** A write that is committed, but not yet applied. */
interface Unapplied {
  journal: string;
  buckets: string[];
  /** The attempt to apply it that is under way. After a failure, the next use of a bucket tries again. */
  attempt?: Promise<void>;
}

function changeOf(bucket: string, name: string, text?: string): RecordChanges {
  return { bucket, clear: false, records: new Map([[name, text]]) };
}

function* stepsOf({ bucket, clear, records, expires }: RecordChanges): Generator<Step> {
  if (clear) yield { bucket, clear, records: [] };
  let step: Step = { bucket, clear: false, records: [], expires };
  let size = 0;
  for (const record of records) {
    step.records.push(record);
    size += ROW_SIZE + (record[1]?.length ?? 0);
    if (size < STEP_SIZE) continue;
    yield step;
    step = { bucket, clear: false, records: [] };
    size = 0;
  }
  yield step;
}

/** Saves writes of any size. */
export class LargeWrites {
  private readonly unapplied = new Map<string, Unapplied>();

  constructor(
    private readonly connection: Connection,
    private readonly writer: Writer,
  ) {}

  /** Finishes or drops the writes that a crash interrupted. Call it before the store is used. */
  recover(): void {
    const { connection } = this;
    for (const { owner, committed } of connection.query(SQL.unfinished)) {
      const journal = String(owner);
      for (let isDone = false; !isDone;) {
        connection.transact(() => {
          isDone = committed ? this.applyStep(journal) : this.clearSome(journal);
        });
      }
    }
  }

  /** Runs `use` as soon as no write to any of these buckets is half applied. */
  async whenWhole<T>(buckets: readonly string[], use: () => T | Promise<T>): Promise<T> {
    for (;;) {
      const write = buckets.map((bucket) => this.unapplied.get(bucket)).find(Boolean);
      if (!write) return use();
      await (write.attempt ??= this.applyAll(write));
    }
  }

  /** Saves all of the changes, or none. Those that fit in one transaction are saved at once. */
  async write(changes: readonly RecordChanges[]): Promise<void> {
    const { writer } = this;
    const all = changes.map(({ bucket }) => bucket);
    const small: RecordChanges[] = [];
    const large: RecordChanges[] = [];
    let room = STEP_SIZE;
    for (const change of changes) {
      const size = this.sizeOf(change);
      (size <= room ? small : large).push(change);
      if (size <= room) room -= size;
      if (change.clear) await pauseIfDue();
    }
    if (!large.length) return this.whenWhole(all, () => writer.enqueue(() => writer.apply(small)));

    const write: Unapplied = {
      journal: `write:${randomUUID()}`,
      buckets: large.map(({ bucket }) => bucket),
    };
    try {
      await this.saveSteps(write.journal, large);
      await this.whenWhole(all, () => this.commit(write, small));
    } catch (error) {
      // If this fails too, the next start drops the steps.
      await this.repeat(() => this.clearSome(write.journal)).catch(() => undefined);
      throw error;
    }
    await this.whenWhole(write.buckets, () => undefined);
  }

  private async saveSteps(journal: string, changes: readonly RecordChanges[]): Promise<void> {
    let count = 0;
    for (const change of changes) {
      for await (const step of yielding(stepsOf(change))) {
        const saved = changeOf(journal, `${count++}`.padStart(8, '0'), JSON.stringify(step));
        await this.writer.enqueue(() => this.writer.apply([saved]));
      }
    }
  }

  /** Marks a write as committed, in one transaction with its small changes. */
  private commit(write: Unapplied, small: readonly RecordChanges[]): Promise<void> {
    const { writer } = this;
    for (const bucket of write.buckets) this.unapplied.set(bucket, write);
    const committed = writer
      .enqueue(() => writer.apply([...small, changeOf(write.journal, COMMITTED, '')]))
      .catch((error) => {
        this.release(write);
        throw error;
      });
    write.attempt = committed.finally(() => (write.attempt = undefined));
    return write.attempt;
  }

  /** Runs `work` in one transaction after another, until it says that it is done. */
  private async repeat(work: () => boolean): Promise<void> {
    for (let isDone = false; !isDone;) await this.writer.enqueue(() => (isDone = work()));
  }

  /** What a bucket's changes cost, counted only as far as is needed to tell that they are large. */
  private sizeOf({ bucket, clear, records }: RecordChanges): number {
    if (records.size > STEP_ROWS) return Infinity;
    let total = 0;
    for (const text of records.values()) total += ROW_SIZE + (text?.length ?? 0);
    for (const { size } of clear ? this.connection.query(SQL.sizes, [bucket]) : [])
      total += ROW_SIZE + Number(size);
    return total;
  }

  private async applyAll(write: Unapplied): Promise<void> {
    try {
      await this.repeat(() => this.applyStep(write.journal));
      this.release(write);
    } finally {
      write.attempt = undefined;
    }
  }

  private release({ buckets }: Unapplied): void {
    for (const bucket of buckets) this.unapplied.delete(bucket);
  }

  /** Does one transaction's share of a committed write, and says whether the write is now done. */
  private applyStep(journal: string): boolean {
    const [first] = this.connection.run(SQL.first, [journal]);
    if (!first) return true;
    if (first.name !== COMMITTED) {
      const step: Step = JSON.parse(String(first.data));
      if (step.clear && !this.clearSome(step.bucket)) return false;
      const records = new Map(step.records.map(([name, text]) => [name, text ?? undefined]));
      this.writer.apply([{ ...step, records }]);
    }
    this.writer.apply([changeOf(journal, String(first.name))]);
    return false;
  }

  /** Deletes one transaction's share of a bucket's records, and says whether it had none. */
  private clearSome(bucket: string): boolean {
    const records = new Map<string, undefined>();
    let total = 0;
    for (const { name, size } of this.connection.run(SQL.sizes, [bucket])) {
      records.set(String(name), undefined);
      total += ROW_SIZE + Number(size);
      if (total >= STEP_SIZE) break;
    }
    this.writer.apply([{ bucket, clear: false, records }]);
    return !records.size;
  }
}
