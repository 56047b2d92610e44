/**
 * How much one address may add to the store in a day, by importing and by leaving with a copy.
 *
 * @module
 */
import { LRUCache } from 'lru-cache';
import { type Clock, DAY_MS } from '../../engine/core/dates';
import type { Device } from '../../players/devices/device';
import { MEGABYTE } from '../../players/quota';
import type { Context } from '../http/context';
import { clientOf, HttpError } from '../http/request';

/** Counts the bytes of each address, for a day from its first. Each server counts its own. */
export class AddressQuota {
  private readonly days = new LRUCache<string, { ends: number; used: number }>({ max: 100_000 });

  /** @param megabytes - the quota; 0 is none. */
  constructor(
    private readonly megabytes: number,
    private readonly now: Clock,
  ) {}

  private dayOf(ctx: Context): { used: number } {
    let day = this.days.get(clientOf(ctx));
    if (!day || day.ends <= this.now()) {
      this.days.set(clientOf(ctx), (day = { ends: this.now() + DAY_MS, used: 0 }));
    }
    return day;
  }

  /** The bytes that the request's address has left. */
  room(ctx: Context): number {
    return this.megabytes ? this.megabytes * MEGABYTE - this.dayOf(ctx).used : Infinity;
  }

  /** Counts bytes, or throws an {@link HttpError} if there is no room. Returns a function that gives some back. */
  spend(ctx: Context, bytes: number): (unused: number) => void {
    if (bytes > this.room(ctx)) {
      throw new HttpError(429, { kind: 'quota.address', most: this.megabytes });
    }
    const day = this.dayOf(ctx);
    day.used += bytes;
    return (unused) => void (day.used -= Math.max(0, unused));
  }

  /** Makes a change to a device count for what it adds to the device's player. */
  counting(ctx: Context, change: (device: Device) => unknown): (device: Device) => Promise<void> {
    return async (device) => {
      await change(device);
      this.spend(ctx, await device.player.records.growth());
    };
  }
}
