/**
 * What went wrong in a lost position, for the tile lessons and the why page.
 * @module
 */
import { occupiedCells, type Position } from '../../core/rules';
import { reachablePositions } from '../../core/reachable';
import type { Fault } from '../../lessons/plan';
import { CENTRE_SQUARE, resultOf, SLIDES } from './grid';
import { nameTile } from './names';
import type { TilePuzzle } from './puzzle';
import { explore } from './search';

/** The tiles that have no path of tiles to the centre. */
function cutOff(position: Position): number[] {
  const joined = new Set(position[CENTRE_SQUARE - 1] ? [CENTRE_SQUARE] : []);
  for (const square of joined) {
    for (const { from, to } of SLIDES) if (from === square && position[to - 1]) joined.add(to);
  }
  return occupiedCells(position).filter((square) => !joined.has(square));
}

/** Why the position is lost. */
export function tileFault({ rules, start, target = 0 }: TilePuzzle, now: Position): Fault {
  if (!start[CENTRE_SQUARE - 1])
    return { message: { kind: 'fault.noCentre' }, cells: [CENTRE_SQUARE] };
  if (!now[CENTRE_SQUARE - 1]) return { message: { kind: 'fault.centre' }, cells: [CENTRE_SQUARE] };
  const cells = cutOff(now);
  if (cells.length)
    return { message: { kind: 'fault.cutOff', tile: nameTile(now, cells[0]) }, cells };
  const [nearest] = explore(now).finals.sort((a, b) => Math.abs(a - target) - Math.abs(b - target));
  if (nearest) {
    return {
      message: { kind: 'fault.target', target: `${target}`, nearest: `${nearest}` },
      cells: [],
    };
  }
  // Some tile can always leave without cutting another off. So where play stops, that tile's sum fails.
  const stop =
    reachablePositions(rules, now, (next) => !cutOff(next).length, Infinity)?.at(-1) ?? now;
  const [{ from, to, direction }] = SLIDES.filter(
    (slide) =>
      stop[slide.from - 1] &&
      stop[slide.to - 1] &&
      !resultOf(stop, slide) &&
      !cutOff(stop.with(slide.from - 1, 0)).length,
  );
  if (stop[from - 1] !== now[from - 1] || stop[to - 1] !== now[to - 1])
    return { message: { kind: 'fault.stuck', tile: nameTile(now, from) }, cells: [from] };
  const sum = [stop[to - 1], direction.sign, stop[from - 1]].join('\u00a0');
  return { message: { kind: 'fault.sum', sum }, cells: [from] };
}
