/**
 * Small pictures of positions.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { occupiedCells, type Position } from '../../engine/core/rules';
import { liveViewOf } from '../games/live';
import { cellsWhere, diagramView, type DiagramView } from './diagram';

/** A picture of a position, with the cells of its goal. */
export function thumbnailView(
  puzzle: Puzzle,
  position: Position = puzzle.start,
  isLarge: boolean = false,
): DiagramView {
  const view = liveViewOf(puzzle);
  const frame = view.frame(puzzle);
  const { goalCells } = puzzle.rules;
  return diagramView(frame, {
    className: `thumbnail ${puzzle.game}`,
    background: { className: 'wood', path: frame.outline, strokeWidth: 2 * frame.rim },
    layers: [
      { className: 'goals', cells: goalCells },
      { className: 'goals inside', cells: goalCells },
      { className: 'holes', cells: cellsWhere(position, (value) => !value) },
      { className: 'pieces', cells: occupiedCells(position) },
    ],
    labels: view.thumbnailLabels?.(position, isLarge),
  });
}
