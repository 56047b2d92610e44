/**
 * The registry of how a terminal shows each game's positions, and how a drawing in text is read.
 * @module
 */
import type { Message } from '../core/message';
import type { Puzzle } from '../core/puzzle';
import { ok, refuse, type Result } from '../core/result';
import type { Position } from '../core/rules';
import type { GameName } from './names';
import {
  describeReading,
  parseDrawing,
  readingOfDrawing,
  writeDrawing,
} from './pegs/notation/drawing';
import { pegPuzzle, type PegPuzzle } from './pegs/puzzle';
import { writeGrid } from './tiles/grid';

/** Draws a position as lines of text, by the name of its game. */
export const DRAWINGS: Record<GameName, (puzzle: Puzzle, position: Position) => string> = {
  pegs: (puzzle, position) => writeDrawing((puzzle as PegPuzzle).board, position),
  tiles: (_, position) => writeGrid(position),
};

/** The peg puzzle that a drawing shows, and sentences that say how it was read. */
export function puzzleOfDrawing(text: string): Result<{ puzzle: Puzzle; reading: Message[] }> {
  const read = parseDrawing(text);
  if (!read.ok) return read;
  const { board, position } = read.value;
  if (!board.jumps.length) return refuse({ kind: 'editor.needsJump' });
  if (!position.includes(1)) return refuse({ kind: 'address.noPegs' });
  const puzzle = pegPuzzle(board, position);
  return ok({ puzzle, reading: describeReading(readingOfDrawing(read.value)) });
}
