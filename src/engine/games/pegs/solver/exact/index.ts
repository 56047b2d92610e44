/**
 * The exact search for the fewest turns. It goes turn by turn from both ends of the puzzle until the
 * two halves meet, and drops every position that cannot be on a line shorter than the known one.
 * @module
 */
import type { Shortest } from '../../../../core/analysis';
import type { Move } from '../../../../core/rules';
import { bitboardOf } from '../bitboard';
import { narrow } from '../pruning/narrow';
import { pagodaCachesFor } from '../pruning/pagoda-cache';
import { movesOf, type SearchProblem, turnsOf } from '../search-problem';
import { backwardSpace, forwardSpace, type SearchSpace, symmetriesFixing } from '../search-space';
import type { WorkCounter } from '../work';
import { HalfSearch, type Key } from './half-search';
import { Keys } from './keys';
import { TurnWalker } from './turn-walker';

/** A position has to fit in two words. */
const MAX_HOLES = 64;

/** The jumps that lead from the space's start through positions with these keys, a turn for each. */
function jumpsAlong(space: SearchSpace, keys: Keys, path: readonly Key[]): number[] {
  const walker = new TurnWalker({ ...space, jumps: space.tables.allJumps });
  const unflipped = bitboardOf([]);
  walker.position.set(bitboardOf(space.starts[0].pegs));
  return path.slice(1).flatMap(([low, high]) => {
    walker.walk(() => {
      keys.read(walker.position, unflipped);
      return keys.low === low && keys.high === high ? 'stop' : 'extend';
    });
    return walker.turn;
  });
}

/** Always advances the half that has less to do. Returns the keys of a win within `maxTurns`, if there is one. */
function meet(
  forward: HalfSearch,
  backward: HalfSearch,
  maxTurns: number,
  maxPositions: number,
): Key[] | 'apart' | 'gaveUp' {
  for (let step = 1; step <= maxTurns && forward.cost && backward.cost; step++) {
    const half = forward.cost <= backward.cost ? forward : backward;
    const found = half.advance({
      other: half === forward ? backward : forward,
      // With no set finish, the bounds count one turn for a last peg that stands in a corner.
      turnsLeft: Math.max(maxTurns - half.depth - 1, 1),
      isLast: step === maxTurns,
      maxPositions,
    });
    if (found === 'gaveUp') return found;
    if (found !== 'apart') return half === forward ? found : found.reverse();
  }
  return 'apart';
}

/**
 * Shortens the `known` win until it is proved shortest. It gives up when the budget is spent, when
 * it holds `maxPositions` positions (of up to 60 bytes each), or if the board has over 64 holes.
 */
export function fewestTurns(
  whole: SearchProblem,
  known: readonly Move[],
  countWork: WorkCounter,
  maxPositions: number,
): Shortest {
  if (turnsOf(known) <= 1) return { line: known, proved: true };
  if (whole.tables.holes > MAX_HOLES) return { line: known, proved: false };
  const { goals, jumps } = narrow(whole, countWork);
  const problem = { ...whole, goals };
  const forward = { ...forwardSpace(problem), jumps };
  const backward = { ...backwardSpace(problem), jumps };
  const forwardCaches = pagodaCachesFor(forward, problem.goals, countWork);
  const backwardCaches = pagodaCachesFor(backward, problem.goals, countWork);
  const keys = new Keys(symmetriesFixing(problem.board, [problem.pegs, problem.finish ?? []]));

  for (let line = known; ;) {
    const found = meet(
      new HalfSearch(forward, keys, forwardCaches, countWork),
      new HalfSearch(backward, keys, backwardCaches, countWork),
      turnsOf(line) - 1,
      maxPositions,
    );
    if (typeof found === 'string') return { line, proved: found === 'apart' };
    line = movesOf(problem, jumpsAlong(forward, keys, found));
  }
}
