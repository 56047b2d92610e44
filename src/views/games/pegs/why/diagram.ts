/**
 * A small flat picture of a position, for a proof that needs more pictures than the board.
 * @module
 */
import type { Point, Position } from '../../../../engine/core/game';
import type { Puzzle } from '../../../../engine/core/puzzle';
import type { Scene } from '../../../board/board';
import { frameFor } from '../../../board/frame';

/** The data of `why/diagram`. */
export interface DiagramView {
  viewBox: string;
  spots: (Point & { hasPeg: boolean; colour?: number; isOutlined?: boolean })[];
}

/** The position with its holes coloured, or some of them outlined. */
export function diagramView(
  puzzle: Puzzle,
  position: Position,
  { colours, outlined }: Scene,
): DiagramView {
  const { width, height, points } = frameFor(puzzle);
  return {
    viewBox: `0 0 ${width} ${height}`,
    spots: points.map((point, at) => ({
      ...point,
      hasPeg: position[at] > 0,
      colour: colours?.[at],
      isOutlined: outlined?.includes(at + 1),
    })),
  };
}
