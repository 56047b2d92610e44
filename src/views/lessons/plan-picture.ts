/**
 * One picture of a lesson's whole plan.
 *
 * @module
 */
import { holes } from '../../engine/core/message';
import { occupiedCells } from '../../engine/core/rules';
import type { LessonPlan } from '../../engine/lessons/plan';
import { cellsWhere, type DiagramView, diagramView } from '../board/diagram';
import { liveViewOf } from '../games/live';
import type { Viewer } from '../viewer';

/** The start, with each piece numbered and coloured by the part of the plan that clears it. */
export function planPicture(viewer: Viewer, { puzzle, plan }: LessonPlan): DiagramView {
  const frame = liveViewOf(puzzle).frame(puzzle);
  const cleared = plan.map(({ positions, moves }) =>
    occupiedCells(positions[0]).filter((cell) => !positions[moves.length][cell - 1]),
  );
  const description = cleared.map(
    (cells, index) =>
      `${index + 1}: ${viewer.say({ kind: 'all', items: cells.map((cell) => holes(cell)) }, puzzle)}`,
  );
  return diagramView(
    frame,
    {
      className: 'thumbnail plan',
      background: { className: 'wood', path: frame.outline, strokeWidth: 2 * frame.rim },
      layers: [
        { className: 'holes', cells: cellsWhere(puzzle.start, (value) => !value) },
        ...cleared.map((cells, index) => ({ className: `part part${index + 1}`, cells })),
      ],
      labels: cleared.flatMap((cells, index) =>
        cells.map((cell) => ({ cell, text: `${index + 1}` })),
      ),
    },
    description.join('; '),
  );
}
