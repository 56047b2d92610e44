/**
 * A small flat picture of a position, for a proof that needs more pictures than the board.
 * @module
 */
import { occupiedCells, type Position } from '../../../../engine/core/rules';
import type { PegPuzzle } from '../../../../engine/games/pegs/puzzle';
import { cellsWhere, circle, diagramView, type DiagramView } from '../../../board/diagram';
import type { Scene } from '../../../board/scene';
import { pegFrame } from '../frame';

/** A symbol for each colour, so that the colours can be told apart without seeing them. */
const SYMBOLS = ['●', '▲', '■'];

/** The position with its holes coloured, or some of them outlined. */
export function proofPicture(
  { board }: PegPuzzle,
  position: Position,
  { colours, outlined = [] }: Scene,
): DiagramView {
  const hole = circle(0.46);
  return diagramView(pegFrame(board), {
    className: 'diagram',
    layers: [
      { className: 'holes', cells: cellsWhere(position, () => !colours), shape: hole },
      ...SYMBOLS.map((_, colour) => ({
        className: `colour${colour}`,
        cells: cellsWhere(position, (_, index) => colours?.[index] === colour),
        shape: hole,
      })),
      { className: 'outlined', cells: outlined, shape: hole },
      { className: 'pieces', cells: occupiedCells(position), shape: circle(0.3) },
    ],
    labels: colours?.map((colour, index) => ({
      cell: index + 1,
      text: SYMBOLS[colour],
      className: position[index] ? 'on-peg' : undefined,
    })),
  });
}
