/**
 * Lists the positions that can follow a small one.
 * @module
 */
import type { Position, Rules } from './rules';
import { unwrap } from './result';

const MAX_POSITIONS = 2000;

/**
 * A breadth-first search from `position`, through `allowed` positions only. The result begins with
 * `position` and ends with the furthest one. There is none if they are more than `limit`.
 */
export function reachablePositions(
  rules: Rules,
  position: Position,
  allowed: (position: Position) => boolean = () => true,
  limit: number = MAX_POSITIONS,
): Position[] | undefined {
  const found = new Map([[position.join(), position]]);
  for (const from of found.values()) {
    for (const move of rules.moves(from)) {
      const next = unwrap(rules.apply(from, move));
      if (allowed(next)) found.set(next.join(), next);
    }
    if (found.size > limit) return undefined;
  }
  return [...found.values()];
}
