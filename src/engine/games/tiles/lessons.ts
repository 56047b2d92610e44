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

/**
 * The reason for a loss that can be seen without trying a move: the centre is empty, a tile is cut
 * off, or the last tile is not the target.
 */
export function visibleFault({ start, target }: TilePuzzle, now: Position): Fault | undefined {
  if (!start[CENTRE_SQUARE - 1])
    return { message: { kind: 'fault.noCentre' }, cells: [CENTRE_SQUARE] };
  const centre = now[CENTRE_SQUARE - 1];
  if (!centre) return { message: { kind: 'fault.centre' }, cells: [CENTRE_SQUARE] };
  const cells = cutOff(now);
  if (cells.length)
    return { message: { kind: 'fault.cutOff', tile: nameTile(now, cells[0]) }, cells };
  const isOver = occupiedCells(now).length === 1;
  return isOver && target && centre !== target ? missedTarget(target, centre) : undefined;
}

function missedTarget(target: number, nearest: number): Fault {
  return {
    message: { kind: 'fault.target', target: `${target}`, nearest: `${nearest}` },
    cells: [],
  };
}

/**
 * Which lines of play to consider. The why page offers every `legal` move. A lesson stops the pupil
 * at a move that cuts a tile off, so it needs only the lines that keep all tiles `joined`.
 */
type Lines = 'legal' | 'joined';

/** The squares around the centre that none of the lines can empty. */
function neverEmptied(now: Position, lines: Lines): number[] {
  const left = new Set(occupiedCells(now).filter((square) => square !== CENTRE_SQUARE));
  function search(position: Position): void {
    for (const slide of SLIDES) {
      const result = left.size && resultOf(position, slide);
      if (!result) continue;
      const next = position.with(slide.from - 1, 0).with(slide.to - 1, result);
      if (lines === 'joined' && cutOff(next).length) continue;
      left.delete(slide.from);
      search(next);
    }
  }
  search(now);
  return [...left];
}

/** The failing sum of the tile on `square`, if it has one neighbour and neither value can change. */
function blockedSum({ rules }: TilePuzzle, now: Position, square: number): string | undefined {
  const slides = SLIDES.filter(({ from, to }) => from === square && now[to - 1]);
  if (slides.length !== 1) return undefined;
  const [{ from, to, direction }] = slides;
  const later = reachablePositions(rules, now, (next) => !cutOff(next).length);
  const isFixed = later?.every(
    (it) => it[from - 1] === now[from - 1] && it[to - 1] === now[to - 1],
  );
  return isFixed ? [now[to - 1], direction.sign, now[from - 1]].join('\u00a0') : undefined;
}

/** Why the position is lost. A tile is blamed only if its square stays filled in every line. */
export function tileFault(puzzle: TilePuzzle, now: Position, lines: Lines = 'legal'): Fault {
  const visible = visibleFault(puzzle, now);
  if (visible) return visible;
  const { target = 0 } = puzzle;
  const [nearest] = explore(now).finals.sort((a, b) => Math.abs(a - target) - Math.abs(b - target));
  if (nearest) return missedTarget(target, nearest);
  const [square] = neverEmptied(now, lines);
  if (!square) return { message: { kind: 'fault.noOrder' }, cells: [] };
  const sum = blockedSum(puzzle, now, square);
  if (sum) return { message: { kind: 'fault.sum', sum }, cells: [square] };
  return { message: { kind: 'fault.stuck', tile: nameTile(now, square) }, cells: [square] };
}
