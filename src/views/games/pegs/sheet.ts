/**
 * Peg worksheets.
 * @module
 */
import { occupiedCells } from '../../../engine/core/rules';
import { namedBoard } from '../../../engine/games/pegs/board/named';
import { nameBoard } from '../../../engine/games/pegs/messages';
import type { PegPuzzle } from '../../../engine/games/pegs/puzzle';
import { writeTurns } from '../../../engine/play/write';
import { cellsWhere, circle, diagramView, type Drawing } from '../../board/diagram';
import { layoutOf } from '../../board/frame';
import type { SheetCard, SheetPages } from '../../game-view';
import { cellNamer, usesCoordinates } from '../../language/cells';
import { goalText } from '../../parts/heading';
import {
  SHEET_MARGIN,
  sheetFields,
  type SheetFields,
  type SheetOptions,
} from '../../sheet/options';
import { template, type Viewer } from '../../viewer';
import { type BoardOption, boardOptions } from './boards';
import { jumpLines } from './jump-lines';

const renderFields = template<SheetFields & { boards: BoardOption[] | undefined }>(
  'games/pegs/sheet-fields',
);

function fields(viewer: Viewer, options: SheetOptions<PegPuzzle>): string {
  const { board, goal, reverse } = options.like;
  // The form cannot describe a drawn board, a goal or reverse play, so it passes those on unchanged.
  const canChoose = goal.kind === 'anywhere' && !reverse && namedBoard(board);
  const shared = sheetFields(options);
  return renderFields(viewer, {
    ...shared,
    boards: canChoose ? boardOptions(viewer, board) : undefined,
    hidden: canChoose ? [] : shared.hidden,
  });
}

/** A line drawing with every hole named, so that jumps can be written down. */
function card(viewer: Viewer, puzzle: PegPuzzle, number: number): SheetCard {
  const { board, start, goal } = puzzle;
  const layout = layoutOf(board.points, SHEET_MARGIN);
  const name = cellNamer(viewer.preferences, puzzle);
  const pegs = occupiedCells(start);
  // A ring needs room around its hole.
  const hole = circle(goal.holes.length ? 0.37 : 0.41);
  const drawing: Drawing = {
    className: 'diagram',
    background: { className: 'lines', path: jumpLines(board, layout), strokeWidth: 0.025 },
    layers: [
      { className: 'goals', cells: goal.holes, shape: circle(0.46) },
      { className: 'holes', cells: cellsWhere(start, (peg) => !peg), shape: hole },
      { className: 'pieces', cells: pegs, shape: hole },
    ],
    labels: start.map((peg, index) => ({
      cell: index + 1,
      text: name(index + 1),
      className: peg ? 'on-peg' : undefined,
    })),
  };
  const description = viewer.t('sheet.diagram.pegs', { number, cells: pegs.map(name).join(', ') });
  return { diagram: diagramView(layout, drawing, description) };
}

/** The peg game's worksheets. */
export const pegSheet: SheetPages<PegPuzzle> = {
  perPage: 4,
  rules: 'sheet.pegRules',
  fields,
  choices: (viewer, { like }) => [viewer.say(nameBoard(like.board)), goalText(viewer, like)],
  card,
  answer: (viewer, puzzle, { moves }) =>
    writeTurns(puzzle, moves, usesCoordinates(viewer.preferences)).map((move) => ({
      move,
      calculation: undefined,
    })),
};
