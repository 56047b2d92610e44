/**
 * The way to the player behind a request.
 * @module
 */
import { randomUUID } from 'node:crypto';
import type { Request, Response } from 'express';
import type { Logger } from 'pino';
import { DAY_MS } from '../engine/core/dates';
import type { CookieOptions } from './cookie';
import { LIFETIME_MS, renewed, SHORT_LIFETIME_MS } from './lifetime';
import { firstPass, Loader } from './loader';
import type { Player } from './player';
import { Queues } from './queues';
import { Sessions, standInChange, type Caller, type Found } from './sessions';
import type { RecordChanges, Store, Write } from './store';

/** How long the place of a missing session is left free for a restore. */
const RESTORE_WAIT_MS = 30 * DAY_MS;

/** A request's device while it is being changed. */
export interface Device {
  /** Putting another player here moves the device to that one. */
  player: Player;
  loader: Loader;
  /** Changes to other owners, for the same write. */
  others: RecordChanges[];
}

/** Loads players, and saves their changes one at a time. */
export class Players {
  private readonly sessions: Sessions;
  private readonly queues = new Queues();

  /** @param now - gives the time in milliseconds since 1970. */
  constructor(
    private readonly store: Store,
    secret: string,
    cookie: CookieOptions,
    readonly now: () => number,
    private readonly log: Logger,
  ) {
    this.sessions = new Sessions(store, secret, cookie);
  }

  /** A way to read records and players that are not the request's own. */
  loader(): Loader {
    return new Loader(this.store, this.now(), this.log);
  }

  /** Whether the store takes a move now. This does all that a move does, to a player of its own. */
  async canSave(): Promise<boolean> {
    // The text differs each time, since SQLite skips a write that changes nothing.
    const text = randomUUID();
    const expires = Date.now() + 60_000;
    const records = new Map(Object.entries({ kept: text, deleted: undefined }));
    try {
      await this.store.exclusive([text], async (write) => {
        await write([{ owner: 'health', clear: true, records, expires }], {
          id: 'health',
          expires,
        });
        await Promise.all([this.store.read('health', 'kept'), this.store.list('health', '')]);
      });
      return true;
    } catch (err) {
      this.log.error({ err }, 'Games cannot be saved');
      return false;
    }
  }

  /** The player as saved now. Reading makes no session and writes nothing. */
  async read(req: Request, res: Response): Promise<Player> {
    const caller = await this.sessions.callerOf(req, res);
    return this.loader().playerOf(caller.id, await this.find(caller));
  }

  /** Loads the player, runs `change`, and saves before it resolves. */
  update<T>(req: Request, res: Response, change: (player: Player) => T | Promise<T>): Promise<T> {
    return this.updateDevice(req, res, ({ player }) => change(player));
  }

  /** As {@link update}, for a change that also holds the lock of the player `otherId`. */
  async updateDevice<T>(
    req: Request,
    res: Response,
    change: (device: Device) => T | Promise<T>,
    otherId?: string,
  ): Promise<T> {
    const caller = await this.sessions.callerOf(req, res);
    const likely = caller.found?.pass ?? firstPass(caller.id);
    let locks = otherId && otherId !== likely.id ? [likely.id, otherId] : [likely.id];

    // Who the player is can change until the lock is held, so it is settled only then.
    const attempt = async (write: Write): Promise<{ result: T } | undefined> => {
      const loader = this.loader();
      const found = await this.find(caller);
      const player = await loader.playerOf(caller.id, found);
      if (loader.seen.some((id) => !locks.includes(id))) {
        locks = [...new Set([...locks, ...loader.seen])];
        return undefined;
      }
      const device: Device = { player, loader, others: [] };
      const result = await change(device);
      if (device.player.records.isChanged) await this.save(res, caller, found, device, write);
      return { result };
    };
    for (;;) {
      const done = await this.queues.inTurn(locks, () => this.store.exclusive(locks, attempt));
      if (done) return done.result;
    }
  }

  private find(caller: Caller): Promise<Found> | undefined {
    return caller.isNew ? undefined : this.sessions.find(caller);
  }

  private async save(
    res: Response,
    caller: Caller,
    found: Found | undefined,
    { player, others }: Device,
    write: Write,
  ): Promise<void> {
    const { pass, profile } = player;
    const changes = [...others, player.changes()];
    const expires = renewed(found?.expires ?? 0, profile.lasting);
    const time = found?.standIn?.time ?? Date.now();
    const isAwaited = found?.isLost && Date.now() - time < RESTORE_WAIT_MS;
    const isSame = found?.pass?.id === pass.id && found.pass.generation === pass.generation;

    if (isAwaited) {
      await write([...changes, standInChange(caller.id, { ...pass, time }, expires)]);
    } else if (isSame && !found.standIn && expires === found.expires) {
      await write(changes);
    } else {
      if (found?.standIn) changes.push(standInChange(caller.id));
      await this.sessions.save(caller.id, pass, expires, write, changes);
    }
    const lifetime = profile.lasting || found?.isLost ? LIFETIME_MS : SHORT_LIFETIME_MS;
    this.sessions.sendCookie(res, caller, lifetime);
  }
}
