/**
 * How much one address may add to the store in a day, by imports, by Leave and by making groups.
 * @module
 */
import { type Clock, DAY_MS } from '../../engine/core/dates';
import type { Device } from '../../players/devices/device';
import { MEGABYTE } from '../../players/quota';
import { clientOf, type Exchange, HttpError } from '../http/request';
import { WindowCounter } from '../http/window-counter';

/** Counts the bytes that each address has stored. */
export class AddressQuota {
  private readonly bytes: WindowCounter;

  /** @param megabytes - the quota for a day; 0 is no limit. */
  constructor(
    private readonly megabytes: number,
    now: Clock,
  ) {
    this.bytes = new WindowCounter(DAY_MS, now);
  }

  /** The bytes that the request's address has left. */
  room(ctx: Exchange): number {
    return (this.megabytes || Infinity) * MEGABYTE - this.bytes.get(clientOf(ctx)).count;
  }

  /** Counts bytes, or throws a 429 if there is no room. Returns a function that gives some back. */
  spend(ctx: Exchange, bytes: number): (unused: number) => void {
    if (bytes > this.room(ctx)) {
      throw new HttpError(429, { kind: 'quota.address', most: this.megabytes });
    }
    const usage = this.bytes.add(clientOf(ctx), bytes);
    return (unused) => void (usage.count -= Math.max(0, unused));
  }

  /** Wraps a change to a device, so that the bytes that it adds to the player count against the quota. */
  counting(ctx: Exchange, change: (device: Device) => unknown): (device: Device) => Promise<void> {
    return async (device) => {
      await change(device);
      this.spend(ctx, await device.player.records.growth());
    };
  }
}
