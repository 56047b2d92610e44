/**
 * The editor's field as a grid of spots, in which the shape tool makes holes.
 * @module
 */
import { shapeOf } from '../../../../engine/games/pegs/board/board';
import type { Editor } from '../../../../engine/games/pegs/editor/address';
import {
  GOAL,
  hasSpot,
  markedHoles,
  PEG,
  rowsOf,
} from '../../../../engine/games/pegs/editor/draft';
import type { Viewer } from '../../../viewer';

interface SpotView {
  spot: number;
  label: string;
  /** The hole's number, if it is one. */
  hole?: number;
  state: 'peg' | 'empty';
  isGoal: boolean;
}

/** The data of `games/pegs/editor/field`. */
export interface FieldView {
  shape: string;
  lattice: string;
  mirror: string;
  rows: SpotView[][];
}

/** The field of an editor's draft. */
export function fieldView({ t }: Viewer, { draft, mirror }: Editor): FieldView {
  const { columns, marks, lattice } = draft;
  const rows = Array.from({ length: rowsOf(draft) }, (): SpotView[] => []);
  let holes = 0;
  marks.forEach((mark, spot) => {
    if (!hasSpot(draft, spot)) return;
    const row = Math.floor(spot / columns);
    rows[row].push({
      spot,
      label: t('editor.spot', { row: row + 1, column: (spot % columns) + 1 }),
      hole: mark ? ++holes : undefined,
      state: mark & PEG ? 'peg' : 'empty',
      isGoal: !!(mark & GOAL),
    });
  });
  return { shape: holes ? shapeOf(markedHoles(draft)) : '', lattice, mirror, rows };
}
