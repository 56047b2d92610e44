/**
 * Puzzles as they pass between threads.
 * @module
 */
import { puzzleAt } from '../engine/address';
import type { Labels, Puzzle } from '../engine/core/puzzle';

/** A puzzle as plain data. */
export type Packed = Labels & Pick<Puzzle, 'key' | 'query'>;

/** A puzzle to send. */
export function pack({ key, query, level, daily }: Puzzle): Packed {
  return { key, query, ...(level && { level }), ...(daily && { daily }) };
}

/** The puzzle with a key that is known to be sound. */
export function puzzleOf(key: string): Puzzle {
  const puzzle = puzzleAt(key);
  if (!puzzle) throw new Error(`No puzzle has the key ${key}`);
  return puzzle;
}

/** The puzzle that a thread sent. */
export function unpack(packed: Packed): Puzzle {
  return { ...puzzleOf(packed.key), ...packed };
}
