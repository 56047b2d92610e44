/**
 * What the peg lessons show of a position, and what went wrong in one that is lost.
 * @module
 */
import { countPieces, occupiedCells, type Position } from '../../core/rules';
import { holes } from '../../core/message';
import { reachablePositions } from '../../core/reachable';
import { bystandersOf, finishPart, partAt, type Fault, type LessonPlan } from '../../lessons/plan';
import type { Board } from './board/board';
import { pegsAtGoal } from './goal';
import { listHoles } from './messages';
import type { PegPuzzle } from './puzzle';
import { weigh } from './weights';

/** The colour of each hole, from 0 to 2, in one of the two directions that diagonal stripes can run. */
export function stripeColours(board: Board, direction: 1 | 2): number[] {
  return board.holes.map(({ column, row }) => (column + direction * row) % 3);
}

/** What the pegs weigh now, and what the goal weighs. */
export function weightsAgainstGoal(
  { goal }: PegPuzzle,
  weights: readonly number[],
  position: Position,
): { total: number; needed: number } {
  const weighHoles = (cells: readonly number[]): number =>
    weigh(
      weights,
      cells.map((hole) => hole - 1),
    );
  return { total: weighHoles(occupiedCells(position)), needed: weighHoles(goal.holes) };
}

function weightFault({ puzzle, weights }: LessonPlan<PegPuzzle>, now: Position): Fault | undefined {
  if (!weights) return undefined;
  const { total, needed } = weightsAgainstGoal(puzzle, weights, now);
  return total < needed ? { message: { kind: 'fault.light' }, cells: [] } : undefined;
}

/** How the last jump broke a package, if it was going well until then. */
function packageFault(step: LessonPlan, before: Position, now: Position): Fault | undefined {
  const { rules } = step.puzzle;
  const part = partAt(step, before);
  if (!part?.helper || !finishPart(rules, part, before)) return undefined;
  const bystanders = bystandersOf(part);
  const used = bystanders.find((hole) => !now[hole - 1]);
  if (used) return { message: { kind: 'fault.bystander', hole: holes(used) }, cells: [used] };
  const { helper } = part;
  const reachable = reachablePositions(rules, now, (next) =>
    bystanders.every((hole) => next[hole - 1]),
  );
  return reachable?.some((position) => position[helper - 1])
    ? { message: { kind: 'fault.leftBehind' }, cells: [] }
    : { message: { kind: 'fault.helper' }, cells: [helper] };
}

/** What every line from here leaves over, or leaves empty. */
function goalFault({ rules, goal }: PegPuzzle, now: Position): Fault {
  const pegs = occupiedCells(now);
  if (pegs.length === 1) return { message: { kind: 'fault.wrongHole' }, cells: pegs };
  const reachable = reachablePositions(rules, now);
  if (!reachable) return { message: { kind: 'fault.lost' }, cells: [] };
  const fewest = countPieces(reachable[reachable.length - 1]);
  if (fewest > pegsAtGoal(goal)) {
    const cells = pegs.filter(
      (hole) =>
        !rules.goalCells.includes(hole) && reachable.every((position) => position[hole - 1]),
    );
    if (!cells.length) return { message: { kind: 'fault.tooMany', count: fewest }, cells };
    return {
      message: { kind: 'fault.stranded', count: cells.length, holes: listHoles(cells) },
      cells,
    };
  }
  const [cells] = reachable
    .filter((position) => countPieces(position) === fewest)
    .map((position) => rules.goalCells.filter((hole) => !position[hole - 1]))
    .sort((a, b) => a.length - b.length);
  return { message: { kind: 'fault.missed', count: cells.length, holes: listHoles(cells) }, cells };
}

/** Why the jump from `before` to `now` left the step lost. */
export function pegFault(step: LessonPlan<PegPuzzle>, before: Position, now: Position): Fault {
  return weightFault(step, now) ?? packageFault(step, before, now) ?? goalFault(step.puzzle, now);
}
