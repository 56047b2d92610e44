/**
 * The page "Solve my board", and the part of it that each tap replaces.
 * @module
 */
import type { Message } from '../../../../engine/core/message';
import { occupiedCells } from '../../../../engine/core/rules';
import { withVacancy } from '../../../../engine/games/pegs/board/board';
import { BOARDS } from '../../../../engine/games/pegs/board/named';
import { nameBoard } from '../../../../engine/games/pegs/messages';
import { pegPuzzle, type PegPuzzle } from '../../../../engine/games/pegs/puzzle';
import { LESSON_STEPS } from '../../../../engine/lessons/lessons';
import { boardView, type BoardView } from '../../../board/board';
import type { DiagramView } from '../../../board/diagram';
import { thumbnailView } from '../../../board/thumbnail';
import { type Link, playUrl } from '../../../links';
import { messageView, type MessageView } from '../../../parts/message';
import { type Page, template, type Viewer } from '../../../viewer';
import { type AnswerView, solveUrl } from './answer';

/** The first boards of {@link BOARDS} are those that people own. The rest are folded away. */
const COMMON_BOARDS = 3;

/** The step of the central lesson from which it plays the whole game, with less help each time. */
const BY_HEART_STEP = 'central-7';

interface BoardChoice extends Link {
  picture: DiagramView;
  isChosen: boolean;
}

const renderLive = template<{
  url: string;
  board: BoardView;
  status: string;
  answer: AnswerView;
  message: MessageView;
}>('games/pegs/solve/live');

const render = template<{
  title: string;
  live: string;
  common: BoardChoice[];
  others: BoardChoice[];
  lessonUrl: string;
}>('games/pegs/solve/page');

/** The live part of the page. `message` says what a tap did, for screen readers. */
export function solveLive(
  viewer: Viewer,
  puzzle: PegPuzzle,
  answer: AnswerView,
  message: Message = { kind: 'editor.how.pegs' },
): string {
  return renderLive(viewer, {
    url: solveUrl(puzzle),
    board: boardView(viewer, puzzle, puzzle.start, {}),
    status: viewer.t('editor.pegCount', { count: occupiedCells(puzzle.start).length }),
    answer,
    message: messageView(viewer.say(message, puzzle)),
  });
}

/** The whole page. */
export function solvePage(viewer: Viewer, puzzle: PegPuzzle, answer: AnswerView): Page {
  const title = viewer.t('solve.title');
  const choices = BOARDS.map(({ name, board, empty }): BoardChoice => {
    const isChosen = board.id === puzzle.board.id;
    return {
      name: viewer.say(nameBoard(board)),
      url: `/pegs/solve?board=${name}`,
      picture: thumbnailView(pegPuzzle(board, withVacancy(board, empty))),
      isChosen,
    };
  });
  const [step] = LESSON_STEPS.filter(({ id }) => id === BY_HEART_STEP);
  return {
    title,
    body: render(viewer, {
      title,
      live: solveLive(viewer, puzzle, answer),
      common: choices.slice(0, COMMON_BOARDS),
      others: choices.slice(COMMON_BOARDS),
      lessonUrl: playUrl(step.puzzle),
    }),
    description: viewer.t('solve.about'),
    puzzle,
    section: 'pegs',
    canonical: '/pegs/solve',
    files: ['editor.css', 'solve.css', 'editor.js'],
  };
}
