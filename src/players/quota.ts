/**
 * How much imports and joins may add to one player. Play is never refused.
 *
 * @module
 */
import { mergePlayers } from './merge';
import { Player } from './player';

/** A megabyte, as every limit counts it. */
export const MEGABYTE = 2 ** 20;

/** The largest file that can be imported. */
export const MAX_FILE_MB = 16;

/** Records take up to twice the room of their file, so any one file fits a new player. */
export const PLAYER_QUOTA_MB = 2 * MAX_FILE_MB;

/** The parts of one export get more room, so that a player who is over the quota can move. */
export const PARTS_QUOTA_MB = 2 * PLAYER_QUOTA_MB;

/** A join may always add this much, so that a full player can still link another device. */
const JOIN_ALLOWANCE = MEGABYTE / 4;

/** A join would take a player over their quota. */
export class PlayerFull extends Error {}

/** Merges one player into another, but throws {@link PlayerFull} if together they are too large. */
export async function mergeWithinQuota(into: Player, other: Player): Promise<void> {
  const larger = Math.max(await into.records.size(), await other.records.size());
  await mergePlayers(into, other);
  const most = Math.max(PLAYER_QUOTA_MB * MEGABYTE, larger + JOIN_ALLOWANCE);
  if ((await into.records.size()) > most) throw new PlayerFull();
}
