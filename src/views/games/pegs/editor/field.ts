/**
 * The field as a slab of wood, in which the shape tool makes holes.
 * @module
 */
import { shapeOf } from '../../../../engine/games/pegs/board/board';
import type { Editor } from '../../../../engine/games/pegs/editor/address';
import { GOAL, hasSpot, markedOf, PEG, rowsOf } from '../../../../engine/games/pegs/editor/draft';
import type { Viewer } from '../../../viewer';

interface SpotView {
  spot: number;
  label: string;
  /** The hole's number, if it is one. */
  hole?: number;
  state: 'peg' | 'empty';
  isGoal: boolean;
}

/** The data of `editor/slab`. */
export interface SlabView {
  shape: string;
  lattice: string;
  mirror: string;
  rows: SpotView[][];
}

/** The slab of an editor's draft. */
export function slabView({ t }: Viewer, { draft, mirror }: Editor): SlabView {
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
  return { shape: holes ? shapeOf(markedOf(draft)) : '', lattice, mirror, rows };
}
