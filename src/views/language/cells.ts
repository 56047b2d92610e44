/**
 * How cells are named for a player.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { gameOf } from '../../engine/games';
import type { Preferences } from '../../engine/play/preferences';

/** Gives a cell its name. */
export type CellNamer = (cell: number) => string;

/** Whether the player wants `d4` in place of `17`. With bare holes, messages use numbers. */
export function usesCoordinates({ labels }: Preferences): boolean {
  return labels === 'coordinates';
}

/** Names a puzzle's cells as the player prefers. */
export function cellNamer(preferences: Preferences, puzzle: Puzzle): CellNamer {
  return (cell) => gameOf(puzzle).writeCell(puzzle, cell, usesCoordinates(preferences));
}
