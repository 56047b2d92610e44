/**
 * Reads any number of sets of records, and gathers their changes for one write.
 * @module
 */
import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { lifetimeOf, renewExpiry } from './lifetime';
import { Player } from './player';
import { Records } from './records';
import type { RecordChanges, Store } from './stores/store';

/** Aborts a transaction, which then runs again with these locks as well. */
export class LockNeeded extends Error {
  constructor(readonly locks: string[]) {
    super(`The locks ${locks.join()} are not held`);
  }
}

type PlayerQuery = { id: string; generation?: number };

/** A working copy of the store. Nothing is saved unless `Players.transact` made it. */
export class Transaction {
  private readonly sets = new Map<string, Records>();
  private readonly players = new Map<string, Player>();

  /** @param locks - the locks that are held. Without them, the transaction only reads. */
  constructor(
    private readonly store: Store,
    readonly now: number,
    private readonly log: Logger,
    private locks?: readonly string[],
  ) {}

  /** Makes sure that no other transaction holds the locks of these names. */
  lock(...names: string[]): void {
    const missing = new Set(names.filter((name) => this.locks && !this.locks.includes(name)));
    if (missing.size) throw new LockNeeded([...missing]);
  }

  /** The set of records under a key such as `link:ID`. The caller must lock them and set their expiry. */
  records(key: string): Records {
    const records = this.sets.get(key) ?? new Records(this.store, key, this.log);
    this.sets.set(key, records);
    return records;
  }

  /**
   * A random id, which counts as locked because no other transaction knows it. Asking for its lock
   * would never end: each new run of the transaction would draw another id.
   */
  private newPlayerId(): string {
    const id = randomBytes(16).toString('base64url');
    this.locks &&= [...this.locks, id];
    return id;
  }

  /** A player whom the store does not have yet. */
  createPlayer(id: string = this.newPlayerId()): Player {
    const player = new Player(id, this.records(`player:${id}`), this);
    this.players.set(id, player);
    return player;
  }

  /**
   * Locks and loads the player with this id, or the player whom they have since joined.
   * With a `generation`, there is no player if that generation's devices have been signed out.
   */
  async findPlayer({ id, generation }: PlayerQuery): Promise<Player | undefined> {
    this.lock(id);
    let player = this.players.get(id);
    if (!player) {
      player = this.createPlayer(id);
      player.isMissing = !(await player.profile.load(generation ?? 0));
    }
    const { joined, erased, generation: current } = player.profile.value;
    if (generation === undefined) {
      if (joined) return this.findPlayer({ id: joined.id });
      return erased || player.isMissing ? undefined : player;
    }
    if (generation !== current) return undefined;
    return joined ? this.findPlayer(joined) : player;
  }

  /** A player's former ids are renewed with them, so that those ids go on leading to the player. */
  private renew({ profile, records }: Player): void {
    const { expires, lasting, formerIds = [] } = profile.value;
    const renewed = renewExpiry(expires, lifetimeOf(lasting), this.now);
    if (renewed === expires) return;
    profile.update({ expires: renewed });
    records.expireAt(renewed);
    for (const id of formerIds) this.records(`player:${id}`).expireAt(renewed);
  }

  /** The bytes that the changes so far add to the store, or a negative number if they free some. */
  async growth(): Promise<number> {
    let growth = 0;
    for (const records of this.sets.values())
      if (records.isChanged) growth += await records.growth();
    return growth;
  }

  /** Reads the records that were cleared, so that {@link growth} counts all of them as freed. */
  async readCleared(): Promise<void> {
    for (const records of this.sets.values()) if (records.changes().clear) await records.stored('');
  }

  /** The changes to write. The expiry time of each changed player is renewed. */
  changes(): RecordChanges[] {
    // The reply is rendered from this transaction after the write, and rendering only reads.
    this.locks = undefined;
    for (const player of this.players.values()) if (player.records.isChanged) this.renew(player);
    const changed = [...this.sets.values()].filter(({ isChanged }) => isChanged);
    return changed.map((records) => records.changes());
  }
}
