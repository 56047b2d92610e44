/**
 * How much imports and joins may add to one player. This quota never refuses play.
 * @module
 */
import { mergePlayers } from './merge';
import type { Player } from './player';

/** A megabyte, as every limit counts it. */
export const MEGABYTE = 2 ** 20;

/** The limits on imports and joins, in megabytes. */
export interface SizeLimits {
  /** The largest file that can be imported. */
  file: number;
  /** The most that a player may hold. Records take up to twice their file's size, so one file always fits. */
  player: number;
  /** A higher limit for an export in several parts, so that a very large player can change server. */
  playerFromParts: number;
}

/** The limits that follow from the size of the largest file. Only tests choose another size. */
export function sizeLimits(file: number = 16): SizeLimits {
  return { file, player: 2 * file, playerFromParts: 4 * file };
}

/** A join may always add this share of the quota, so that a full player can still link a device. */
const JOIN_ALLOWANCE = 1 / 128;

/** An import or a join would take a player over their quota. */
export class PlayerFull extends Error {
  constructor(readonly megabytes: number) {
    super(`The player would have more than ${megabytes} MB`);
  }
}

/** Merges one player into another, but throws {@link PlayerFull} if together they are too large. */
export async function mergeWithinQuota(
  into: Player,
  other: Player,
  limits: SizeLimits,
): Promise<void> {
  const quota = limits.player * MEGABYTE;
  const larger = Math.max(await into.records.size(), await other.records.size());
  await mergePlayers(into, other);
  if ((await into.records.size()) > Math.max(quota, larger + JOIN_ALLOWANCE * quota))
    throw new PlayerFull(limits.player);
}
