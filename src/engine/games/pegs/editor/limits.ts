/**
 * How large a draft and its field may be.
 * @module
 */
import type { Message } from '../../../core/message';
import { shapeOf } from '../board/board';
import { MAX_SIDE, parseShape } from '../board/shape';
import { markedHoles, rowsOf, type Draft } from './draft';

/** Whether a field can have this size. A triangular board is skewed, so it can need twice the width. */
export function isFieldSize(columns: number, rows: number): boolean {
  const isSide = (length: number): boolean =>
    Number.isInteger(length) && length >= 3 && length <= 2 * MAX_SIDE;
  return isSide(columns) && isSide(rows);
}

/** Whether a larger field would give room that a board can use. */
export function canGrow(draft: Draft): boolean {
  return Math.min(draft.columns, rowsOf(draft)) < MAX_SIDE;
}

/** Says which limit on boards the draft exceeds, if any. */
export function exceededLimit(draft: Draft): Message | undefined {
  const holes = markedHoles(draft);
  const shape = holes.length ? parseShape(shapeOf(holes)) : undefined;
  return shape?.ok === false ? shape.reason : undefined;
}
