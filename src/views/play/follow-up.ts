/**
 * The fragments that follow a click, with what the coach did not have at hand.
 * @module
 */
import type { CoachAdvice } from '../../engine/coach/advice';
import type { Move } from '../../engine/core/game';
import type { Line } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import { boardView, type CellView } from '../board/board';
import { positionUrl } from '../links';
import { loaderView, type LoaderView } from '../parts/message';
import { moveList, type MoveItem } from '../parts/moves';
import { verdictView, type Question, type VerdictView } from '../parts/verdict';
import { template, type Viewer } from '../viewer';

interface FollowUpView {
  verdict?: VerdictView;
  /** In a lost game. Rescue is offered with it. */
  mistakeLoader?: LoaderView;
  targets?: CellView[];
  mistake?: MoveItem;
}

const render = template<FollowUpView>('play/follow-up');

/** The loader that marks which of `moves` lost the game, in a list with `cursor` of them made. */
export function mistakeLoader(puzzle: Puzzle, moves: readonly Move[], cursor: number): LoaderView {
  const step = cursor > moves.length ? 0 : cursor;
  return loaderView(`${positionUrl(puzzle, 'mistake', moves)}&step=${step}`);
}

/** The verdict, and the marks on the selected piece's targets. */
export function verdictHtml(viewer: Viewer, question: Question, outlook: CoachAdvice): string {
  const { puzzle, moves, position, selected } = question;
  const { advice, analysis } = outlook;
  const { cells } = boardView(viewer, puzzle, position, { selected, advice });
  const isLost = moves.length > 0 && analysis?.verdict === 'lost';
  return render(viewer, {
    verdict: verdictView(viewer, question, outlook),
    mistakeLoader: isLost ? mistakeLoader(puzzle, moves, moves.length) : undefined,
    // A lesson draws more on its cells than is known here, and has its advice with the click.
    targets: puzzle.lesson ? [] : cells.filter(({ number }) => advice.has(number)),
  });
}

/** The move list's button for the move that lost the game. */
export function mistakeHtml(
  viewer: Viewer,
  puzzle: Puzzle,
  line: Line,
  cursor: number,
  mistake: number,
): string {
  const steps = moveList(viewer, puzzle, line, cursor, mistake).turns.flat();
  return render(viewer, { mistake: steps[mistake - 1] });
}
