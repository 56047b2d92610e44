/** The presses that the server has not confirmed. They outlive the page, and are sent until it does. */

import { NEWCOMER } from '../../../src/engine/play/newcomer';
import type { QueuedPress } from '../../../src/engine/play/queued';
import type { Snapshot } from '../../../src/views/play/snapshot';
import { hasSnapshot, isAppResponse, requestInBackground } from '../htmx';
import { keepOnlyFor } from './owner';
import { loadAll, remove, store } from './storage';

/** A press as it is stored. Later releases must go on reading this form. */
export interface StoredPress {
  press: QueuedPress;
  /** Where it is posted, and the id of its game. */
  url: string;
  key: string;
  /** The tag of the player who made it. The server refuses it for any other. */
  player: string;
  time: number;
}

/** What the page is told. */
interface Listener {
  /** The server has answered for the puzzle at `url`. */
  onSnapshot(snapshot: Snapshot): void;
  /** The server has refused these presses. */
  onRefusal(presses: readonly StoredPress[], message: string): void;
  /** The connection has failed, or is back. */
  onConnection(): void;
}

/** A batch's text stays under this length, so that its encoded form is within the server's limit. */
const MAX_BATCH_LENGTH = 4000;
const MIN_RETRY_MS = 500;
const MAX_RETRY_MS = 8000;
/** After this long without an answer, the page says that its moves are not saved. */
const SLOW_MS = 2500;
/** How long presses wait for their player, while another has the device. */
const MAX_WAIT_MS = 14 * 86_400_000;
/** A retry cannot change these replies. */
const FINAL_STATUSES = [400, 409, 413];

const idOf = ({ press }: StoredPress): string => `${press.page} ${press.number}`;

export class Outbox {
  /** The oldest first. Another tab may send them too, but this one keeps them until it has an answer. */
  presses: StoredPress[] = [];
  isOffline = false;
  isSending = false;
  private retryMs = MIN_RETRY_MS;
  private retryTimer = 0;

  constructor(private readonly listener: Partial<Listener> = {}) {
    this.presses = loadAll<StoredPress>('press').map(([, stored]) => stored);
    const retry = (): void => void this.send();
    addEventListener('online', retry);
    addEventListener('focus', retry);
  }

  add(press: Omit<StoredPress, 'time'>): void {
    // The times give the order, so they rise even if the clock is put back.
    const stored = { ...press, time: Math.max(Date.now(), (this.presses.at(-1)?.time ?? 0) + 1) };
    store('press', idOf(stored), stored);
    this.presses.push(stored);
  }

  /** The first presses of the game last played, so that one that keeps failing holds up no other. */
  private nextBatch(): StoredPress[] {
    const ofGame = this.presses.filter(({ key }) => key === this.presses.at(-1)!.key);
    const [first] = ofGame;
    const batch: StoredPress[] = [];
    let length = 0;
    for (const each of ofGame) {
      length += JSON.stringify(each.press).length;
      const fits =
        each.url === first.url && each.player === first.player && length < MAX_BATCH_LENGTH;
      if (batch.length && !fits) break;
      batch.push(each);
    }
    return batch;
  }

  private setOffline(isOffline: boolean): void {
    if (isOffline === this.isOffline) return;
    this.isOffline = isOffline;
    this.listener.onConnection?.();
  }

  /** Sends all that waits, one request at a time. If nothing does, it fetches the game at `url`. */
  async send(url?: string): Promise<void> {
    const batch = this.nextBatch();
    const address = batch[0]?.url ?? url;
    if (this.isSending || !address) return;
    clearTimeout(this.retryTimer);
    this.isSending = true;
    const presses = batch.map(({ press, time }) => ({
      ...press,
      age: Math.max(0, Date.now() - time),
    }));
    const form = batch[0] && { presses: JSON.stringify(presses), as: batch[0].player };
    const slowTimer = setTimeout(() => this.setOffline(true), SLOW_MS);
    const reply = await requestInBackground(address, form);
    clearTimeout(slowTimer);
    this.isSending = false;

    const isRefused = isAppResponse(reply) && FINAL_STATUSES.includes(reply.response?.status ?? 0);
    if (!hasSnapshot(reply) && !isRefused) {
      this.retryTimer = setTimeout(() => this.send(url), this.retryMs);
      this.retryMs = Math.min(2 * this.retryMs, MAX_RETRY_MS);
      return this.setOffline(true);
    }
    this.retryMs = MIN_RETRY_MS;
    this.isOffline = false;
    this.presses = this.presses.filter((each) => !batch.includes(each));
    const isOtherPlayer = reply.response?.status === 409 && !reply.hx?.signedout;
    for (const each of batch) {
      // A later page sends these again, since their player may come back to this device.
      const mayWait =
        isOtherPlayer && each.player !== NEWCOMER && Date.now() - each.time < MAX_WAIT_MS;
      if (!mayWait) remove('press', idOf(each));
    }
    if (isRefused) this.listener.onRefusal?.(batch, reply.text!);
    else this.listener.onSnapshot?.(JSON.parse(reply.text!));
    if (reply.hx?.signedout) await keepOnlyFor('');
    await this.send();
  }
}
