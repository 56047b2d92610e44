/** Sends the presses in the device's store until the server has confirmed them. */

import { DAY_MS } from '../../../src/engine/core/dates';
import type { Snapshot } from '../../../src/views/play/snapshot';
import type { DeviceStore, StoredPress } from './store';

/** Where an unconfirmed press stands. Only one that is being sent may delay a form. */
export type PressState = 'sending' | 'waitingForConnection' | 'heldForPlayer';

/** What came of one request. */
export type Reply =
  | { type: 'saved'; snapshot: Snapshot }
  /** Another player has the device. `changedMsAgo` says how long ago someone changed to them, if someone did.
   * `cardUrl` is the page that asks for a pupil's card, if its time has run out. */
  | {
      type: 'otherPlayer';
      changedMsAgo?: number;
      isSignedOut: boolean;
      cardUrl?: string;
      text: string;
    }
  /** The server cannot read the presses, so a retry would not help. */
  | { type: 'refused'; text: string }
  /** There was no answer, or the server failed. `isFromApp` says that the failure may be this game's alone. */
  | { type: 'failed'; isFromApp: boolean };

/** How the outbox reaches the server and waits. The simulation test has its own. */
export interface Link {
  /** Posts `presses` to a game as this player, or without them fetches the game. */
  request(url: string, player: string, presses?: string): Promise<Reply>;
  /** Calls back after a time, unless the returned function is called first. */
  setTimer(callback: () => void, ms: number): () => void;
}

/** A batch's text stays under this length, so that its encoded form is within the server's limit. */
const MAX_BATCH_LENGTH = 5000;
const MIN_RETRY_MS = 500;
const MAX_RETRY_MS = 8000;
/** After this long without an answer, the connection counts as lost. */
const SLOW_MS = 2500;
/** How long presses are held for their player, while others have the device. */
const MAX_HOLD_MS = 14 * DAY_MS;

export class Outbox {
  isOffline = false;
  /** Called after each reply, and when the connection is lost. `dropped` are presses that will never act. */
  onChange: (reply?: Reply, dropped?: readonly StoredPress[]) => void = () => {};
  private sending?: Promise<void>;
  /** The game to fetch once no press is left to send. */
  private wanted?: Pick<StoredPress, 'url' | 'player'>;
  private retryMs = MIN_RETRY_MS;
  private cancelRetry?: () => void;
  /** How many games to pass over, so that one for which the server keeps failing holds up no other. */
  private skipped = 0;

  constructor(
    private readonly store: DeviceStore,
    private readonly link: Link,
  ) {}

  stateOf({ player }: StoredPress): PressState {
    if (!this.store.isPresent(player)) return 'heldForPlayer';
    return this.isOffline ? 'waitingForConnection' : 'sending';
  }

  /** The presses of the player who is on the device, the oldest first. */
  unsent(): StoredPress[] {
    return this.store.presses().filter((each) => this.stateOf(each) !== 'heldForPlayer');
  }

  /** Sends all that waits, and then fetches the `wanted` game. It resolves when that is done or has failed. */
  send(wanted: Outbox['wanted'] = this.wanted): Promise<void> {
    this.wanted = wanted;
    return (this.sending ??= this.sendAll().finally(() => (this.sending = undefined)));
  }

  /** Tries to send all that waits, for as long as the server keeps answering. It says whether all is saved. */
  async flush(): Promise<boolean> {
    let isDone = false;
    const sent = this.send().then(() => (isDone = true));
    do
      await Promise.race([
        sent,
        new Promise<void>((resolve) => this.link.setTimer(resolve, SLOW_MS)),
      ]);
    while (!isDone && !this.isOffline);
    return !this.unsent().length;
  }

  /** The first presses that go to one address for one player. */
  private nextBatch(): StoredPress[] {
    const unsent = this.unsent();
    const games = [...new Set(unsent.map(({ key }) => key))];
    const ofGame = unsent.filter(({ key }) => key === games[this.skipped % games.length]);
    let length = 0;
    const end = ofGame.findIndex(({ url, player, press }, at) => {
      length += JSON.stringify(press).length;
      return (
        at > 0 &&
        (url !== ofGame[0].url || player !== ofGame[0].player || length > MAX_BATCH_LENGTH)
      );
    });
    return end < 0 ? ofGame : ofGame.slice(0, end);
  }

  private async sendAll(): Promise<void> {
    const { store, link } = this;
    this.cancelRetry?.();
    const isExpired = (each: StoredPress): boolean =>
      this.stateOf(each) === 'heldForPlayer' && store.now() - each.time > MAX_HOLD_MS;
    store.removePresses(store.presses().filter(isExpired));
    for (;;) {
      const batch = this.nextBatch();
      const target = batch[0] ?? this.wanted;
      if (!target) return;
      const askedAt = store.now();
      const presses = batch.map(({ press, time }) => ({
        ...press,
        age: Math.max(0, askedAt - time),
        madeBy: store.player && Math.ceil(time + store.player.skew),
      }));
      const cancelSlow = link.setTimer(() => this.goOffline(), SLOW_MS);
      const reply = await link.request(
        target.url,
        target.player,
        batch[0] && JSON.stringify(presses),
      );
      cancelSlow();
      if (reply.type === 'failed') {
        // Leave something to retry. If another tab sent the presses, this one would never learn that it is online.
        this.wanted ??= { url: target.url, player: target.player };
        return this.retryLater(reply.isFromApp);
      }
      this.isOffline = false;
      this.retryMs = MIN_RETRY_MS;
      if (target.url === this.wanted?.url) this.wanted = undefined;
      this.onChange(reply, this.settle(reply, batch, target.player, askedAt));
      // The device has heard since that this player is back, so the refusal is out of date.
      if (reply.type === 'otherPlayer' && store.isPresent(target.player))
        return this.retryLater(true);
    }
  }

  /** Brings the store up to date with a reply, and returns the presses that had to be dropped. */
  private settle(
    reply: Exclude<Reply, { type: 'failed' }>,
    batch: StoredPress[],
    player: string,
    askedAt: number,
  ): StoredPress[] {
    const { store } = this;
    if (reply.type === 'saved') store.keepGame(reply.snapshot, askedAt);
    if (reply.type !== 'otherPlayer') {
      store.removePresses(batch);
      return reply.type === 'refused' ? batch : [];
    }
    store.forgetPlayer(player, askedAt);
    // A press that was made after the device changed hands is not its page's player's.
    const changedAt = reply.isSignedOut ? 0 : store.now() - (reply.changedMsAgo ?? -Infinity);
    const dropped = store
      .presses()
      .filter((each) => each.player === player && each.time > changedAt);
    store.removePresses(dropped);
    return dropped;
  }

  private retryLater(skipsGame: boolean): void {
    if (skipsGame) this.skipped++;
    this.cancelRetry = this.link.setTimer(() => void this.send(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, MAX_RETRY_MS);
    this.goOffline();
  }

  private goOffline(): void {
    if (this.isOffline) return;
    this.isOffline = true;
    this.onChange();
  }
}
