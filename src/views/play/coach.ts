/**
 * What the coach says on the play page, and the fragments that follow a click with what took a search to find.
 * @module
 */
import type { CoachAdvice } from '../../engine/coach/advice';
import type { Move } from '../../engine/core/rules';
import type { Line } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import { movesMade, positionOf, type Play } from '../../engine/play/play';
import { boardView, type CellView } from '../board/board';
import { positionUrl } from '../links';
import { loaderView, type LoaderView } from '../parts/message';
import { moveList, type MoveItem } from '../parts/moves';
import { verdictView, type Question, type VerdictView } from '../parts/verdict';
import { template, type Viewer } from '../viewer';
import type { CoachNotes } from './page-data';

const renderVerdict = template<VerdictView>('parts/verdict');
const renderLoader = template<LoaderView>('parts/loader');
const renderMistake = template<MoveItem>('play/mistake-update');
const renderUpdate = template<{
  verdict: VerdictView;
  /** Present in a lost game, where Rescue is offered too. */
  mistakeLoader: LoaderView | undefined;
  targets: CellView[];
}>('play/verdict-update');

/** The loader that marks which of `moves` lost the game, in a list with `cursor` of them made. */
function mistakeLoader(puzzle: Puzzle, moves: readonly Move[], cursor: number): LoaderView {
  const step = cursor > moves.length ? 0 : cursor;
  return loaderView(`${positionUrl(puzzle, 'mistake', moves)}&step=${step}`);
}

/** The verdict, and the marks on the selected piece's targets. Without advice, the solver failed. */
export function coachNotes(
  viewer: Viewer,
  play: Play,
  advice: CoachAdvice | undefined,
  afterLongSearch: boolean,
): CoachNotes {
  const { puzzle, screen } = play;
  const question = {
    puzzle,
    moves: movesMade(play),
    position: positionOf(play),
    selected: screen.selected,
    afterLongSearch,
  };
  return {
    verdict: renderVerdict(viewer, verdictView(viewer, question, advice)),
    targets: Object.fromEntries(advice?.targets ?? []),
    isLost: advice?.analysis?.verdict === 'lost',
  };
}

/** The HTML that makes the page ask which of the first `lostBy` moves lost the game. */
export function mistakeLoaderHtml(
  viewer: Viewer,
  { puzzle, current }: Play,
  lostBy: number,
): string {
  const loader = mistakeLoader(puzzle, current.line.moves.slice(0, lostBy), current.cursor);
  return renderLoader(viewer, loader);
}

/** The fragment with the verdict, and the marks on the selected piece's targets. */
export function verdictHtml(
  viewer: Viewer,
  question: Question,
  advice: CoachAdvice | undefined,
): string {
  const { puzzle, moves, position, selected } = question;
  const targets = Object.fromEntries(advice?.targets ?? []);
  const { cells } = boardView(viewer, puzzle, position, { selected, targets });
  const isLost = moves.length > 0 && advice?.analysis?.verdict === 'lost';
  return renderUpdate(viewer, {
    verdict: verdictView(viewer, question, advice),
    mistakeLoader: isLost ? mistakeLoader(puzzle, moves, moves.length) : undefined,
    // These cells would lose a lesson's marks. A lesson gets its advice with the click instead.
    targets: puzzle.lesson ? [] : cells.filter(({ number }) => advice?.targets.has(number)),
  });
}

/** The fragment with the move list's button for the move that lost the game. */
export function mistakeHtml(
  viewer: Viewer,
  puzzle: Puzzle,
  line: Line,
  cursor: number,
  mistake: number,
): string {
  return renderMistake(
    viewer,
    moveList(viewer, puzzle, line, cursor, mistake).turns.flat()[mistake - 1],
  );
}
