/**
 * The study board, which replays, analysis, practice and "Why?" all show. It is a {@link Play} that
 * is never saved, so gestures act on it by the rules of play. Its try holds the line that is shown,
 * the cursor and the other lines, and its screen holds the selection.
 *
 * ```ts
 * const board = boardAfter(newPlay(puzzle), noMoves, ['sqDr']); // two moves to step through
 * const { move, board: next } = applyGesture(board, { type: 'drag', from: 5, to: 17 });
 * linesOf(next); // ['eq', 'sqDr']
 * ```
 * @module
 */
import { formatMoves, type Line, parseLine, truncateLine } from '../core/line';
import type { Puzzle } from '../core/puzzle';
import { unwrap } from '../core/result';
import type { Move } from '../core/rules';
import type { Command } from '../play/command';
import { BLANK_SCREEN, currentOutcome, type Play } from '../play/play';
import { reduce } from '../play/reduce';
import { longestLines } from '../play/variations';

/** A puzzle, its lines, a cursor and a selection. */
export interface StudyBoard extends Play {
  /** The cursor that the page showed before, from which the pieces are animated. */
  cameFrom?: number;
  /** The viewer's saved game of the puzzle. */
  own?: Play;
  /** If that has no moves: the unfinished game of another puzzle that a first move would evict. */
  atRisk?: Puzzle;
}

/** The board after the moves `made`. It shows the first of the encoded `lines` that begins with them. */
export function boardAfter(
  board: StudyBoard,
  made: Line,
  lines: readonly string[] = linesOf(board),
): StudyBoard {
  const moves = formatMoves(made.moves);
  const all = longestLines([...lines, moves]);
  const shown = all.find((each) => each.startsWith(moves)) ?? moves;
  const line = unwrap(parseLine(board.puzzle.rules, board.puzzle.start, shown));
  const variations = all.filter((each) => each !== shown);
  const current = { ...board.current, line, cursor: made.moves.length, variations };
  return { ...board, current, screen: BLANK_SCREEN };
}

/** The encoded lines of a board or of a saved game. The one that is shown comes first. */
export function linesOf({ current }: Play): string[] {
  return [formatMoves(current.line.moves), ...(current.variations ?? [])];
}

/** The moves before the cursor, with their positions. */
export function lineMade({ current }: Play): Line {
  return truncateLine(current.line, current.cursor);
}

/** Whether the viewer has a saved game of the puzzle that does not stand at a win, for which a winning move is help. */
export function hasYetToWin({ own }: StudyBoard): boolean {
  return own !== undefined && currentOutcome(own) !== 'won';
}

/**
 * The board after a click, a drag or a direction, and the move if it made one. The puzzle's quiz,
 * which asks for each move's result, is switched off.
 */
export function applyGesture(
  before: StudyBoard,
  gesture: Command,
): { board: StudyBoard; move?: Move } {
  const { puzzle, current } = before;
  const { play } = reduce({ ...before, puzzle: { ...puzzle, sums: undefined } }, gesture);
  const move = lineMade(play).moves.at(current.cursor);
  const board = boardAfter(before, lineMade(play));
  return { board: { ...board, screen: play.screen, cameFrom: move && current.cursor }, move };
}

/** The board without one line. The cursor goes back to where that line left the others. */
export function withoutLine(board: StudyBoard, moves: string): StudyBoard {
  // The board lists the game's own line only as the start of a longer one, which may be the one that goes.
  const others = [...linesOf(board), ...(board.own ? linesOf(board.own) : [])].filter(
    (each) => each !== moves,
  );
  let made = lineMade(board);
  while (made.moves.length && !others.some((each) => each.startsWith(formatMoves(made.moves))))
    made = truncateLine(made, made.moves.length - 1);
  return boardAfter(board, made, others);
}
