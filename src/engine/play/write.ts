/**
 * Moves as plain text that pastes back in, whatever the player's language.
 * @module
 */
import type { Move } from '../core/game';
import { continuesTurn } from '../core/line';
import type { Puzzle } from '../core/puzzle';
import { coordinateOf } from '../games/pegs/board/board';
import { squareName } from '../games/tiles/notation';

/** A cell's number, or with `coordinates` its column and row. Tiles always go by the latter. */
export function writeCell(puzzle: Puzzle, cell: number, coordinates: boolean): string {
  if (puzzle.game === 'tiles') return squareName(cell);
  return coordinates ? coordinateOf(puzzle.board, cell) : `${cell}`;
}

/** `19-17, 33-31-23`, or with `coordinates` `f4-d4, e7-c7-c5`. */
export function writeMoves(puzzle: Puzzle, moves: readonly Move[], coordinates: boolean): string {
  const name = (cell: number): string => writeCell(puzzle, cell, coordinates);
  const turns: string[][] = [];
  moves.forEach(({ from, to }, index) => {
    if (!continuesTurn(puzzle.rules, moves, index)) turns.push([name(from)]);
    turns[turns.length - 1].push(name(to));
  });
  return turns.map((turn) => turn.join('-')).join(', ');
}
