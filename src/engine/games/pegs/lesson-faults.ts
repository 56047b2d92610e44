/**
 * What went wrong in a lesson's step, worked out from the position.
 * @module
 */
import { countPieces, type Position } from '../../core/game';
import { all, holes, type Message } from '../../core/message';
import type { PegPuzzle, TilePuzzle } from '../../core/puzzle';
import type { LessonStep } from '../../lessons/lessons';
import {
  bystandersOf,
  canFinish,
  partAt,
  reachablePositions,
  reachableWithin,
} from '../../lessons/plan';
import { CENTRE_SQUARE, resultOf, SLIDES } from '../tiles/grid';
import { nameTile } from '../tiles/names';
import { explore } from '../tiles/solver';
import { occupiedCells } from './board/board';

/** Why the goal is out of reach, and the cells to point at. */
export interface Fault {
  fact: Message;
  cells: readonly number[];
}

/** What these holes weigh together. */
export function weigh(weights: readonly number[], cells: readonly number[]): number {
  return cells.reduce((sum, hole) => sum + weights[hole - 1], 0);
}

function weightFault(
  { finish }: PegPuzzle,
  weights: readonly number[],
  now: Position,
): Fault | undefined {
  const total = weigh(weights, occupiedCells(now));
  const needed = weigh(weights, finish ?? []);
  return total < needed ? { fact: { kind: 'fault.light' }, cells: [] } : undefined;
}

/** How the last jump broke a package, if it was going well until then. */
function packageFault(
  { puzzle, plan }: LessonStep,
  before: Position,
  now: Position,
): Fault | undefined {
  const part = partAt(plan, before);
  if (!part?.helper || !canFinish(puzzle.rules, part, before)) return undefined;
  const used = bystandersOf(part).find((hole) => !now[hole - 1]);
  if (used) return { fact: { kind: 'fault.bystander', hole: holes(used) }, cells: [used] };
  const { helper } = part;
  return reachableWithin(puzzle.rules, part, now).some((future) => future[helper - 1])
    ? { fact: { kind: 'fault.leftBehind' }, cells: [] }
    : { fact: { kind: 'fault.helper' }, cells: [helper] };
}

function pegFault({ rules, finish = [] }: PegPuzzle, now: Position): Fault {
  const pegs = occupiedCells(now);
  if (pegs.length === 1) return { fact: { kind: 'fault.wrongHole' }, cells: pegs };
  const futures = reachablePositions(rules, now);
  if (!futures) return { fact: { kind: 'fault.lost' }, cells: [] };
  const fewest = countPieces(futures[futures.length - 1]);
  if (fewest > (finish.length || 1)) {
    const cells = pegs.filter(
      (hole) => !finish.includes(hole) && futures.every((future) => future[hole - 1]),
    );
    if (!cells.length) return { fact: { kind: 'fault.tooMany', count: fewest }, cells };
    const names = all(cells.map((hole) => holes(hole)));
    return { fact: { kind: 'fault.stranded', count: cells.length, holes: names }, cells };
  }
  const [cells] = futures
    .filter((future) => countPieces(future) === fewest)
    .map((future) => finish.filter((hole) => !future[hole - 1]))
    .sort((a, b) => a.length - b.length);
  const names = all(cells.map((hole) => holes(hole)));
  return { fact: { kind: 'fault.missed', count: cells.length, holes: names }, cells };
}

/** The tiles that have no path of tiles to the centre. */
function cutOff(position: Position): number[] {
  const joined = new Set(position[CENTRE_SQUARE - 1] ? [CENTRE_SQUARE] : []);
  for (const square of joined) {
    for (const { from, to } of SLIDES) if (from === square && position[to - 1]) joined.add(to);
  }
  return occupiedCells(position).filter((square) => !joined.has(square));
}

function tileFault({ rules, target = 0 }: TilePuzzle, now: Position): Fault {
  if (!now[CENTRE_SQUARE - 1]) return { fact: { kind: 'fault.centre' }, cells: [CENTRE_SQUARE] };
  const apart = cutOff(now);
  if (apart.length)
    return { fact: { kind: 'fault.cutOff', tile: nameTile(now, apart[0]) }, cells: apart };
  const [nearest] = explore(now).finals.sort((a, b) => Math.abs(a - target) - Math.abs(b - target));
  if (nearest) {
    return {
      fact: { kind: 'fault.target', target: `${target}`, nearest: `${nearest}` },
      cells: [],
    };
  }
  // Some tile can always leave without cutting another off, so where play stops, its sum fails.
  const stop = reachablePositions(rules, now, (next) => !cutOff(next).length)?.at(-1) ?? now;
  const [{ from, to, direction }] = SLIDES.filter(
    (slide) =>
      stop[slide.from - 1] &&
      stop[slide.to - 1] &&
      !resultOf(stop, slide) &&
      !cutOff(stop.with(slide.from - 1, 0)).length,
  );
  const sum = [stop[to - 1], direction.sign, stop[from - 1]].join('\u00a0');
  return { fact: { kind: 'fault.sum', sum }, cells: [from] };
}

/** What is wrong with the last of the positions played, which is known to be lost. */
export function faultOf(step: LessonStep, positions: readonly Position[]): Fault {
  const { puzzle, weights } = step;
  const [before, now] = positions.slice(-2);
  if (puzzle.game === 'tiles') return tileFault(puzzle, now);
  return (
    (weights && weightFault(puzzle, weights, now)) ??
    packageFault(step, before, now) ??
    pegFault(puzzle, now)
  );
}
