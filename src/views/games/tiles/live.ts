/**
 * The tile puzzle as a {@link LiveView}.
 *
 * @module
 */
import { formatNumbered } from '../../../engine/core/line';
import { occupiedCells, type Position } from '../../../engine/core/rules';
import { SQUARES } from '../../../engine/games/tiles/grid';
import type { TilePuzzle } from '../../../engine/games/tiles/puzzle';
import { POINTS } from '../../../engine/games/tiles/rules';
import { type Play, positionOf } from '../../../engine/play/play';
import { asksResults } from '../../../engine/play/quiz';
import type { CellLabel } from '../../board/diagram';
import { type Frame, layoutOf } from '../../board/frame';
import { previewCalculation } from '../../language/cells';
import type { CellFace, LiveView } from '../../live-view';
import { joinNotes, template, type Viewer } from '../../viewer';
import { directionButtons } from './directions';
import { sumPictureHtml } from './sum-picture';
import { inEnglish } from './typed';

const TRAY: Frame = { ...layoutOf(POINTS, 0.62), outline: 'M.22 .22h2.8v2.8h-2.8Z', rim: 0.22 };

const renderAnswer = template<{
  posting: string;
  question: string | undefined;
  move: string;
  id: string;
}>('games/tiles/answer');

/** The class that makes a long number smaller. */
function sizeClass({ length }: string): string | undefined {
  return length > 3 ? `digits${Math.min(Math.ceil(length / 2) * 2, 8)}` : undefined;
}

function cell({ t }: Viewer, _: TilePuzzle, square: number, value: number): CellFace {
  const label = t('cell.square', { place: t(`square.${SQUARES[square - 1]}`), value: `${value}` });
  if (!value) return { state: 'empty', text: '', label };
  const digits = `${value}`;
  return {
    state: 'tile',
    // A long value breaks before its last six digits.
    text: digits.replace(/(\d{3})(\d{6})$/, '$1<wbr>$2'),
    label,
    className: sizeClass(digits),
    attributes: ` data-value="${value}"`,
  };
}

function thumbnailLabels(position: Position, isLarge: boolean): CellLabel[] {
  return occupiedCells(position).map((cell) => {
    const text = `${position[cell - 1]}`;
    if (isLarge) return { cell, text, className: sizeClass(text) };
    return { cell, text: text.length > 3 ? `${text[0]}…` : text };
  });
}

/** Asks for the result of the chosen move. */
function answerBox(viewer: Viewer, play: Play, posting: string): string {
  const { puzzle, screen } = play;
  const { wrongAnswers = 0 } = play.effort;
  if (!asksResults(puzzle, viewer.preferences) || !screen.asking) return '';
  const question = previewCalculation(viewer, puzzle, positionOf(play), screen.asking)?.replace(
    ' ?',
    '',
  );
  const move = formatNumbered([screen.asking]);
  // A box with a new id starts empty, and takes the focus.
  return renderAnswer(viewer, { posting, question, move, id: `answer-${move}-${wrongAnswers}` });
}

/** How a game of tiles is drawn. */
export const tileLiveView: LiveView<TilePuzzle> = {
  frame: () => TRAY,
  boardHooks: ({ target }) => ({ 'target-value': target }),
  cell,
  thumbnailLabels,

  controls: (viewer, play, posting) =>
    answerBox(viewer, play, posting) +
    directionButtons(viewer, play, posting) +
    sumPictureHtml(viewer, play),
  translateMoves: inEnglish,
  describeDaily: ({ t }, { helped, unanswered }) =>
    joinNotes(
      t(helped ? 'library.wonHelped' : 'library.won'),
      unanswered && t('ending.unanswered'),
    ),
  describeWin({ t }, { helped, unanswered, tookBack }) {
    if (unanswered) return joinNotes(t('ending.unanswered'), helped && t('ending.helped'));
    return t(helped ? 'ending.helped' : tookBack ? 'ending.tookBack' : 'ending.clean');
  },
};
