/** JSON items in local storage. Each has a key of its own, so that tabs never overwrite each other's. */

type Kind = 'player' | 'game' | 'press';

/** The part of `localStorage` that is used. It is a function, since even naming that can throw. */
type OpenStorage = () => Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

export class Items {
  /** What storage refused, because it is full or switched off. It lasts as long as this page. */
  private readonly inMemory = new Map<string, string>();
  /** Each key's last text and what it parsed to, so that an unchanged item is the same object. */
  private readonly parsed = new Map<string, [text: string, value: unknown]>();

  /** @param prefix - begins every key. Several sites may share an origin. */
  constructor(
    private readonly storage: OpenStorage,
    private readonly prefix: string,
  ) {}

  /** What `use` gives, or nothing if it throws, as it does for refused storage or a damaged item. */
  private orUndefined<T>(use: () => T): T | undefined {
    try {
      return use();
    } catch {
      return undefined;
    }
  }

  private keys(start: string): string[] {
    const stored = this.orUndefined(() =>
      Array.from({ length: this.storage().length }, (_, at) => this.storage().key(at) ?? ''),
    );
    return [...new Set([...(stored ?? []), ...this.inMemory.keys()])].filter((key) =>
      key.startsWith(start),
    );
  }

  private read<T>(key: string): T | undefined {
    const text = this.inMemory.get(key) ?? this.orUndefined(() => this.storage().getItem(key));
    if (!text) return undefined;
    if (this.parsed.get(key)?.[0] !== text)
      this.parsed.set(key, [text, this.orUndefined(() => JSON.parse(text))]);
    return this.parsed.get(key)![1] as T;
  }

  private delete(key: string): void {
    this.inMemory.delete(key);
    this.parsed.delete(key);
    this.orUndefined(() => this.storage().removeItem(key));
  }

  /** Whether storage has taken every item of this kind. */
  isKept(kind: Kind): boolean {
    return ![...this.inMemory.keys()].some((key) => key.startsWith(`${this.prefix}${kind} `));
  }

  get<T>(kind: Kind, id: string): T | undefined {
    return this.read(`${this.prefix}${kind} ${id}`);
  }

  /** The items of a kind, the oldest first. */
  all<T extends { time: number }>(kind: Kind): T[] {
    return this.keys(`${this.prefix}${kind} `)
      .flatMap((key) => this.read<T>(key) ?? [])
      .sort((a, b) => a.time - b.time);
  }

  set(kind: Kind, id: string, value: object): void {
    const key = `${this.prefix}${kind} ${id}`;
    const text = JSON.stringify(value);
    this.inMemory.set(key, text);
    this.orUndefined(() => {
      this.storage().setItem(key, text);
      this.inMemory.delete(key);
    });
  }

  remove(kind: Kind, id: string): void {
    this.delete(`${this.prefix}${kind} ${id}`);
  }

  /** Deletes the site's items of every other kind, those that earlier releases kept included. */
  clearExcept(kind: Kind): void {
    for (const key of this.keys(this.prefix))
      if (!key.startsWith(`${this.prefix}${kind} `)) this.delete(key);
  }
}
