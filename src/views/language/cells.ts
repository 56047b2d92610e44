/**
 * How cells and calculations are written for a player.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import type { Move, Position } from '../../engine/core/rules';
import { backendOf } from '../../engine/games';
import type { Preferences } from '../../engine/play/preferences';
import { asksResults } from '../../engine/play/quiz';
import type { Viewer } from '../viewer';
import { withSchoolSigns } from './numbers';

/** Gives a cell its name. */
export type CellNamer = (cell: number) => string;

/** Whether the player wants `d4` in place of `17`. If holes have no labels, messages use numbers. */
export function usesCoordinates({ labels }: Preferences): boolean {
  return labels === 'coordinates';
}

/** Names a puzzle's cells as the player prefers. */
export function cellNamer(preferences: Preferences, puzzle: Puzzle): CellNamer {
  return (cell) => backendOf(puzzle).writeCell(puzzle, cell, usesCoordinates(preferences));
}

/** In a game of arithmetic: the calculation that a legal move does, in the viewer's signs. */
export function writeCalculation(
  { language }: Viewer,
  puzzle: Puzzle,
  position: Position,
  move: Move,
): string | undefined {
  const calculation = backendOf(puzzle).calculation?.(position, move);
  return calculation && withSchoolSigns(language, calculation);
}

/** The calculation of a move that is not made yet. If the player must type its result, that is a `?`. */
export function previewCalculation(
  viewer: Viewer,
  puzzle: Puzzle,
  position: Position,
  move: Move,
): string | undefined {
  const calculation = writeCalculation(viewer, puzzle, position, move);
  return asksResults(puzzle, viewer.preferences)
    ? calculation?.replace(/= .*/, '= ?')
    : calculation;
}
