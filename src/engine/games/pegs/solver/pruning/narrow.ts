/**
 * Narrows a problem by probing, for the searches that must keep every win and not only one.
 * @module
 */
import type { SearchProblem } from '../search-problem';
import { afterFirstJump, backwardSpace } from '../search-space';
import type { WorkCounter } from '../work';
import { probe } from './probe';

/** The goals and the jumps of a problem, without those that probing proves to be in no win. */
export function narrow(
  problem: SearchProblem,
  countWork: WorkCounter,
): { goals: number[][]; jumps: number[] } {
  const endings = probe(afterFirstJump(backwardSpace(problem)), countWork);
  const isPossible = new Set(endings.starts.map(({ pegs }) => pegs.join()));
  // Two adjacent pegs can finish in two holes, but `afterFirstJump` keeps one jump for each position.
  // So the last jumps are listed for each goal separately.
  const lastJumps = problem.goals.map((goal) =>
    afterFirstJump(backwardSpace({ ...problem, goals: [goal] }))
      .starts.filter(({ pegs }) => isPossible.has(pegs.join()))
      .flatMap(({ played }) => played),
  );
  return {
    goals: problem.goals.filter((_, index) => lastJumps[index].length),
    jumps: [...new Set([...endings.jumps, ...lastJumps.flat()])],
  };
}
