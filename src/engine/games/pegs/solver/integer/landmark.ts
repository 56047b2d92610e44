/**
 * A landmark is a set of jumps of which every win plays at least one. Landmarks are the cuts of the
 * branch-and-cut search: they tell the linear programme something about the order of jumps.
 * @module
 */

import type { Inequality } from '../pruning/simplex';
import { jumpMask, type SearchSpace } from '../search-space';
import type { Subproblem } from './subproblem';

/** Its members are jumps. */
export interface Landmark extends Inequality {
  /** Whether it is a landmark for the wins from this start. A search has many starts. */
  appliesTo: (start: Int32Array) => boolean;
}

/** The landmark with these members. */
export function landmarkOf(
  space: SearchSpace,
  jumps: readonly number[],
  appliesTo: Landmark['appliesTo'],
): Landmark {
  return { members: Int32Array.from(jumps).sort(), isMember: jumpMask(space, jumps), appliesTo };
}

/** Whether one of a subproblem's free jumps must be a member, because no forced jump is. */
export function isDue(landmark: Landmark, { start, forced }: Subproblem): boolean {
  for (const jump of forced) if (landmark.isMember[jump]) return false;
  return landmark.appliesTo(start);
}

/** How far the counts of a landmark's members fall short of adding up to 1. */
export function shortfallOf({ members }: Landmark, counts: Float64Array): number {
  let shortfall = 1;
  for (let at = 0; at < members.length && shortfall > 0; at++) shortfall -= counts[members[at]];
  return shortfall;
}
