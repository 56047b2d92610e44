/**
 * Moves as plain text that can be pasted back in, whatever the player's language.
 * @module
 */
import type { Move } from '../core/rules';
import { continuesTurn } from '../core/line';
import type { Puzzle } from '../core/puzzle';
import { backendOf } from '../games';

/** Each turn of the moves: `19-17` and `33-31-23`, or with `coordinates` `f4-d4` and `e7-c7-c5`. */
export function writeTurns(puzzle: Puzzle, moves: readonly Move[], coordinates: boolean): string[] {
  const name = (cell: number): string => backendOf(puzzle).writeCell(puzzle, cell, coordinates);
  const turns: string[][] = [];
  moves.forEach(({ from, to }, index) => {
    if (!continuesTurn(puzzle.rules, moves, index)) turns.push([name(from)]);
    turns[turns.length - 1].push(name(to));
  });
  return turns.map((turn) => turn.join('-'));
}

/** All of the turns, separated by commas. */
export function writeMoves(puzzle: Puzzle, moves: readonly Move[], coordinates: boolean): string {
  return writeTurns(puzzle, moves, coordinates).join(', ');
}
