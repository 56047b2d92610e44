/**
 * Judges a position of a lesson's step against the lesson's plan. It searches, so threads run it.
 * @module
 */
import type { Move, Position, Rules } from '../core/game';
import { unwrap } from '../core/result';
import { faultOf, type Fault } from '../games/pegs/lesson-faults';
import type { LessonStep } from './lessons';
import { bystandersOf, canFinish, partAt, type Part } from './plan';

/** How a step stands. */
export interface Assessment {
  /** What went wrong, in a lost position. */
  fault?: Fault;
  /** The package that is due can no longer be finished. */
  isOffPlan?: boolean;
  /** The lesson's own way from here to a win, while the player is on it. */
  way?: Move[];
}

/** The moves that finish a part: its own, or for a package any order that leaves the rest alone. */
function finish(rules: Rules, part: Part, position: Position): Move[] | undefined {
  const at = part.positions.findIndex((each) => each.join() === position.join());
  if (at >= 0) return part.moves.slice(at);
  if (!part.helper || bystandersOf(part).some((hole) => !position[hole - 1])) return undefined;
  for (const move of rules.moves(position)) {
    const rest = finish(rules, part, unwrap(rules.apply(position, move)));
    if (rest) return [move, ...rest];
  }
  return undefined;
}

function wayOn({ puzzle: { rules }, plan }: LessonStep, position: Position): Move[] | undefined {
  const due = partAt(plan, position);
  const end = plan.at(-1)?.positions.at(-1);
  const first = due && end && rules.isWon(end) && finish(rules, due, position);
  if (!first) return undefined;
  return [...first, ...plan.slice(plan.indexOf(due) + 1).flatMap(({ moves }) => moves)];
}

/** Judges a position. If it is lost, `before` is the one before it. */
export function assess(step: LessonStep, position: Position, before?: Position): Assessment {
  // After a wrong move, it is the package that it broke that matters.
  const shown = before ?? position;
  const due = partAt(step.plan, shown);
  const isOffPlan = !!due?.helper && !canFinish(step.puzzle.rules, due, shown);
  if (before) return { isOffPlan, fault: faultOf(step, [before, position]) };
  return { isOffPlan, way: isOffPlan ? undefined : wayOn(step, position) };
}
