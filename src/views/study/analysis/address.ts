/**
 * The addresses of the analysis board.
 *
 * @module
 */
import { formatMoves } from '../../../engine/core/line';
import type { Move } from '../../../engine/core/rules';
import { movesMade } from '../../../engine/play/play';
import { linesOf, type StudyBoard } from '../../../engine/study/board';
import { analysisUrl } from '../../links';
import { withSelection } from '../board';

/** The study board in analysis. */
export interface Analysis {
  board: StudyBoard;
  /** The encoded lines of the viewer's saved game, its own line first. */
  saved: readonly string[];
}

/** The board after `moves` of `line`. The address carries the other lines too, unless they are saved. */
export function analysisPath(
  { board, saved }: Analysis,
  moves: readonly Move[],
  line: readonly Move[] = board.current.line.moves,
): string {
  const shown = formatMoves(line);
  const others = linesOf(board).filter((each) => each !== shown && !saved.includes(each));
  return analysisUrl(board.puzzle, moves, [shown, ...others]);
}

/** The address of the board as it is. */
export function boardPath(analysis: Analysis): string {
  return withSelection(analysisPath(analysis, movesMade(analysis.board)), analysis.board);
}
