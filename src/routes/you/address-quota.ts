/**
 * How much one address may add to the store in a day, by importing and by leaving with a copy.
 *
 * @module
 */
import type { Request } from 'express';
import { LRUCache } from 'lru-cache';
import { type Clock, DAY_MS } from '../../engine/core/dates';
import type { Device } from '../../players/devices/device';
import { MEGABYTE } from '../../players/quota';
import { clientOf, HttpError } from '../http/request';

/** Counts the bytes of each address, for a day from its first. Each server counts its own. */
export class AddressQuota {
  private readonly days = new LRUCache<string, { ends: number; used: number }>({ max: 100_000 });

  /** @param megabytes - the quota; 0 is none. */
  constructor(
    private readonly megabytes: number,
    private readonly now: Clock,
  ) {}

  private dayOf(req: Request): { used: number } {
    let day = this.days.get(clientOf(req));
    if (!day || day.ends <= this.now()) {
      this.days.set(clientOf(req), (day = { ends: this.now() + DAY_MS, used: 0 }));
    }
    return day;
  }

  /** The bytes that the request's address has left. */
  room(req: Request): number {
    return this.megabytes ? this.megabytes * MEGABYTE - this.dayOf(req).used : Infinity;
  }

  /** Counts bytes, or throws an {@link HttpError} if there is no room. Returns a function that gives some back. */
  spend(req: Request, bytes: number): (unused: number) => void {
    if (bytes > this.room(req)) {
      throw new HttpError(429, { kind: 'quota.address', most: this.megabytes });
    }
    const day = this.dayOf(req);
    day.used += bytes;
    return (unused) => void (day.used -= Math.max(0, unused));
  }

  /** Makes a change to a device count for what it adds to the device's player. */
  counting(req: Request, change: (device: Device) => unknown): (device: Device) => Promise<void> {
    return async (device) => {
      await change(device);
      this.spend(req, await device.player.records.growth());
    };
  }
}
