/**
 * The state of the analysis board, and its addresses.
 *
 * @module
 */
import type { Line } from '../../../engine/core/line';
import { joinQuery, type Puzzle } from '../../../engine/core/puzzle';
import type { Move } from '../../../engine/core/rules';
import { analysisUrl } from '../../links';

/** What the address of the analysis board says. */
export interface AnalysisBoard {
  puzzle: Puzzle;
  /** The lines that were tried, the latest first. */
  lines: readonly Line[];
  /** How many moves of the first line are on the board. */
  step: number;
  /** The selected cell, or 0. */
  selected: number;
}

/** The moves that led to the position on the board. */
export function shownMoves({ lines, step }: AnalysisBoard): Move[] {
  return lines[0].moves.slice(0, step);
}

/** The address of the board after other moves, with its lines kept. */
export function urlAfter({ puzzle, lines }: AnalysisBoard, moves: readonly Move[]): string {
  return analysisUrl(
    puzzle,
    moves,
    lines.map((line) => line.moves),
  );
}

/** The address of the board as it is. */
export function boardUrl(board: AnalysisBoard): string {
  return joinQuery(
    urlAfter(board, shownMoves(board)),
    board.selected > 0 && `selected=${board.selected}`,
  );
}
