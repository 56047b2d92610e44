/**
 * A puzzle as a line drawing for paper, with every hole named so that moves can be written down.
 * @module
 */
import type { Point } from '../../engine/core/game';
import type { Puzzle } from '../../engine/core/puzzle';
import { CENTRE_SQUARE } from '../../engine/games/tiles/grid';
import { writeCell } from '../../engine/play/write';

/** The data of `sheet/diagram`, in hundredths of the distance between neighbours. */
export interface Diagram {
  game: Puzzle['game'];
  box: string;
  /** The lines along which pegs jump, as a path. */
  lines: string;
  cells: (Point & { text: string; filled: boolean; goal: boolean })[];
}

/** The drawing of a puzzle's start and goal. */
export function diagramOf(puzzle: Puzzle, coordinates: boolean): Diagram {
  const points = puzzle.rules.points.map(({ x, y }) => ({
    x: Math.round(100 * x),
    y: Math.round(100 * y),
  }));
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const left = Math.min(...xs) - 54;
  const top = Math.min(...ys) - 54;
  const place = (cell: number): string => `${points[cell - 1].x} ${points[cell - 1].y}`;
  const isPegs = puzzle.game === 'pegs';
  const jumps = isPegs ? puzzle.board.jumps.filter(({ from, to }) => from < to) : [];
  return {
    game: puzzle.game,
    box: [left, top, Math.max(...xs) + 54 - left, Math.max(...ys) + 54 - top].join(' '),
    lines: jumps.map(({ from, to }) => `M${place(from)} ${place(to)}`).join(''),
    cells: puzzle.start.map((value, at) => ({
      ...points[at],
      text: isPegs ? writeCell(puzzle, at + 1, coordinates) : `${value}`,
      filled: value > 0,
      goal: isPegs ? !!puzzle.finish?.includes(at + 1) : at + 1 === CENTRE_SQUARE,
    })),
  };
}
