/**
 * Runs transactions on the store.
 * @module
 */
import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { Clock } from '../engine/core/dates';
import { LockLost } from './errors';
import { KeyedMutex } from './mutex';
import type { Store, Write } from './stores/store';
import { LockNeeded, Transaction } from './transaction';

/** Reads and writes the store through transactions. */
export class Players {
  private readonly mutex = new KeyedMutex();

  constructor(
    private readonly store: Store,
    private readonly now: Clock,
    private readonly log: Logger,
  ) {}

  /** A view of the store that takes no lock and saves nothing. */
  read(): Transaction {
    return new Transaction(this.store, this.now(), this.log);
  }

  /**
   * Runs `work`, and saves all of its changes in one write before it resolves. If `work` reaches a
   * player whose lock is not held, it starts again with that lock too, so it must have no other
   * effects. Taking all locks at once like this cannot deadlock.
   * @param locks - the locks that it will probably need.
   * @param mayRetry - whether to start again if a lock expires while the store is slow. It does so once.
   */
  async transact<T>(
    work: (transaction: Transaction) => T | Promise<T>,
    locks: readonly string[] = [],
    mayRetry: boolean = true,
  ): Promise<T> {
    const runAndSave = async (write: Write): Promise<T> => {
      const transaction = new Transaction(this.store, this.now(), this.log, locks);
      const result = await work(transaction);
      const changes = transaction.changes();
      if (changes.length) await write(changes);
      return result;
    };
    try {
      return await this.mutex.run(locks, () => this.store.exclusive(locks, runAndSave));
    } catch (error) {
      if (error instanceof LockNeeded)
        return this.transact(work, [...locks, ...error.locks], mayRetry);
      if (error instanceof LockLost && mayRetry) return this.transact(work, locks, false);
      throw error;
    }
  }

  /** Whether a move could be saved now. It uses every operation that a move does. */
  async canSave(): Promise<boolean> {
    // The text differs each time, since SQLite skips a write that changes nothing.
    const text = randomUUID();
    try {
      await this.transact(
        (transaction) => {
          const records = transaction.records('health');
          records.clear();
          records.setText('kept', text);
          records.setText('deleted', undefined);
          records.expireAt(transaction.now + 60_000);
        },
        [text],
      );
      await Promise.all([this.store.read('health', 'kept'), this.store.list('health', '')]);
      return true;
    } catch (err) {
      this.log.error({ err }, 'Games cannot be saved');
      return false;
    }
  }
}
