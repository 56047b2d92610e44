/**
 * The tile puzzle as a {@link LiveView}.
 *
 * @module
 */
import { occupiedCells, type Position } from '../../../engine/core/rules';
import { calculationOf, DIRECTIONS, neighbour, SQUARES } from '../../../engine/games/tiles/grid';
import type { TilePuzzle } from '../../../engine/games/tiles/puzzle';
import { POINTS } from '../../../engine/games/tiles/rules';
import { type Play, positionOf } from '../../../engine/play/play';
import type { CellLabel } from '../../board/diagram';
import { type Frame, layoutOf } from '../../board/frame';
import { shortCalculation, withSchoolSigns } from '../../language/numbers';
import type { CellFace, LiveView } from '../../live-view';
import { template, type Viewer } from '../../viewer';
import { inEnglish } from './typed';

const TRAY: Frame = { ...layoutOf(POINTS, 0.62), outline: 'M.22 .22h2.8v2.8h-2.8Z', rim: 0.22 };

const renderDirections = template<{
  posting: string;
  directions: { name: string; sign: string; calculation: string | undefined }[];
}>('games/tiles/directions');

function cell({ t }: Viewer, _: TilePuzzle, square: number, value: number): CellFace {
  const label = t('cell.square', { place: t(`square.${SQUARES[square - 1]}`), value: `${value}` });
  if (!value) return { state: 'empty', text: '', label };
  const digits = `${value}`;
  return {
    state: 'tile',
    // A long value breaks before its last six digits.
    text: digits.replace(/(?<=\d{3})(?=\d{6}$)/, '<wbr>'),
    label,
    className: value > 999 ? `digits${Math.min(Math.ceil(digits.length / 2) * 2, 8)}` : undefined,
    attributes: ` data-value="${value}"`,
  };
}

function thumbnailLabels(position: Position): CellLabel[] {
  return occupiedCells(position).map((cell) => {
    const text = `${position[cell - 1]}`;
    return { cell, text: text.length > 3 ? `${text[0]}…` : text };
  });
}

function directionButtons(viewer: Viewer, play: Play, posting: string): string {
  const position = positionOf(play);
  const from = play.screen.selected;
  const directions = DIRECTIONS.map((direction) => {
    const move = { from, to: neighbour(from, direction) };
    const isLegal = play.puzzle.rules.apply(position, move).ok;
    const write = (text: string): string => withSchoolSigns(viewer.language, text);
    const calculation = isLegal
      ? write(shortCalculation(calculationOf(position, move)))
      : undefined;
    return { name: direction.name, sign: write(direction.sign), calculation };
  });
  return renderDirections(viewer, { posting, directions });
}

/** How a game of tiles is drawn. */
export const tileLiveView: LiveView<TilePuzzle> = {
  frame: () => TRAY,
  boardHooks: ({ target }) => ({ 'target-value': target }),
  cell,
  thumbnailLabels,

  controls: directionButtons,
  translateMoves: inEnglish,
  describeWin: ({ t }, { helped, tookBack }) =>
    t(helped ? 'ending.helped' : tookBack ? 'ending.tookBack' : 'ending.clean'),
};
