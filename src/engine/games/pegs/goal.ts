/**
 * What a peg puzzle asks the player to leave on the board.
 * @module
 */
import { joinQuery } from '../../core/puzzle';

/**
 * A goal. `holes` are those that must hold pegs at the end, in order, and all others are empty.
 * Reverse play cannot end on one peg, so there `anywhere` and `hole` are about the last empty hole.
 */
export type Goal =
  | { kind: 'anywhere'; holes: readonly [] }
  | { kind: 'hole'; holes: readonly [number] }
  | { kind: 'figure'; holes: readonly number[] };

/** The goal of finishing on exactly these holes. Without any, it is one peg anywhere. */
export function goalOn(finish: readonly number[] = []): Goal {
  const holes = [...new Set(finish)].sort((a, b) => a - b);
  if (!holes.length) return { kind: 'anywhere', holes: [] };
  return holes.length === 1 ? { kind: 'hole', holes: [holes[0]] } : { kind: 'figure', holes };
}

/** How many pegs a win of forward play leaves. */
export function pegsAtGoal(goal: Goal): number {
  return goal.kind === 'figure' ? goal.holes.length : 1;
}

/** The goal as the solver takes it: its holes, or nothing for one peg anywhere. */
export function finishOf(goal: Goal): readonly number[] | undefined {
  return goal.kind === 'anywhere' ? undefined : goal.holes;
}

/** The part of a query that describes a goal, and the direction of play. */
export function goalQuery({ holes }: Goal, reverse: boolean): string {
  return joinQuery(reverse && 'play=reverse', holes.length > 0 && `finish=${holes.join()}`);
}
