/**
 * Judges a position of a lesson's step against the lesson's plan. It searches, so threads run it.
 * @module
 */
import type { Move, Position } from '../core/rules';
import { SOLVERS } from '../games/solvers';
import { finishPart, partAt, type Fault, type LessonPlan } from './plan';

/** How a step stands. */
export interface Assessment {
  /** What went wrong, in a lost position. */
  fault?: Fault;
  /** The package that the plan expects next can no longer be finished. */
  isOffPlan: boolean;
  /** The plan's own moves from here to a win, while the player is following it. */
  remainingPlan?: Move[];
}

/** Judges a position. If it is lost, `before` is the one before it. */
export function assess(step: LessonPlan, position: Position, before?: Position): Assessment {
  const { puzzle, plan } = step;
  // After a wrong move, the part that matters is the one that the move broke.
  const due = partAt(step, before ?? position);
  const rest = due && finishPart(puzzle.rules, due, before ?? position);
  const isOffPlan = !!due?.helper && !rest;
  if (before)
    return { isOffPlan, fault: SOLVERS[puzzle.game].lessonFault?.(step, before, position) };

  const end = plan.at(-1)?.positions.at(-1);
  if (!rest || !end || !puzzle.rules.isWon(end)) return { isOffPlan };
  const later = plan.slice(plan.indexOf(due) + 1).flatMap(({ moves }) => moves);
  return { isOffPlan, remainingPlan: [...rest, ...later] };
}
