/**
 * Locks within one server. The store's own locks keep other servers out.
 * @module
 */

/** A first-come, first-served lock for each name. */
export class KeyedMutex {
  private readonly last = new Map<string, Promise<unknown>>();

  /** Runs `work` once all earlier work on any of `names` is over. */
  async run<T>(names: readonly string[], work: () => Promise<T>): Promise<T> {
    const ahead = names.flatMap((name) => this.last.get(name) ?? []);
    const mine = ahead.length ? Promise.allSettled(ahead).then(work) : work();
    for (const name of names) this.last.set(name, mine);
    try {
      return await mine;
    } finally {
      for (const name of names) if (this.last.get(name) === mine) this.last.delete(name);
    }
  }
}
