/**
 * Painting on a draft with a tool, and with mirrors.
 * @module
 */
import { GOAL, HOLE, holeSpots, PEG, placeOf, rowsOf, spotAt, type Draft } from './draft';

/** What a tap changes, in the order of the buttons. */
export const TOOLS = ['shape', 'pegs', 'goal'] as const;

/** One of {@link TOOLS}. */
export type Tool = (typeof TOOLS)[number];

/** The mirrors: none, left and right, top and bottom, or both. */
export const MIRRORS = ['off', 'across', 'down', 'both'] as const;

/** One of {@link MIRRORS}. */
export type Mirror = (typeof MIRRORS)[number];

/** The bit of a mark that each tool changes. */
export const BITS: Record<Tool, number> = { shape: HOLE, pegs: PEG, goal: GOAL };

/** The spots and their mirror images. Holes mirror about the field's middle, and pegs about the board's. */
export function mirrored(draft: Draft, tool: Tool, mirror: Mirror, spots: number[]): number[] {
  const corners = [
    { x: 0, y: 0 },
    { x: 2 * (draft.columns - 1), y: rowsOf(draft) - 1 },
  ];
  const frame = tool === 'shape' ? corners : holeSpots(draft).map((spot) => placeOf(draft, spot));
  const [sumX, sumY] = (['x', 'y'] as const).map((axis) => {
    const values = frame.map((place) => place[axis]);
    return Math.min(...values) + Math.max(...values);
  });
  return spots.flatMap((spot) => {
    const { x, y } = placeOf(draft, spot);
    const xs = mirror === 'across' || mirror === 'both' ? [x, sumX - x] : [x];
    const ys = mirror === 'down' || mirror === 'both' ? [y, sumY - y] : [y];
    return xs.flatMap((x) => ys.flatMap((y) => spotAt(draft, { x, y }) ?? []));
  });
}

/** Puts the tool's mark on the spots, or takes it off. Removing a hole removes its peg and goal too. */
export function paint(draft: Draft, tool: Tool, spots: Iterable<number>, on: boolean): Draft {
  const marks = [...draft.marks];
  for (const spot of spots) {
    if (tool === 'shape') marks[spot] = on ? marks[spot] | HOLE : 0;
    else if (marks[spot]) marks[spot] = on ? marks[spot] | BITS[tool] : marks[spot] & ~BITS[tool];
  }
  return { ...draft, marks };
}
