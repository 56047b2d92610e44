/**
 * Pagoda functions ignore the order of jumps, so they cannot tell that a game must begin with one
 * of very few, as it must on a full board. Here each first jump is played before probing.
 * @module
 */
import type { SearchProblem } from '../search-problem';
import { afterFirstJump, endingsOf, forwardSpace } from '../search-space';
import type { WorkCounter } from '../work';
import { probe } from './probe';

/** With more first jumps than this, the proof costs too much and seldom succeeds. */
const MAX_OPENINGS = 4;
/** Probing needs a jump between the first and the last. */
const MIN_LENGTH = 3;

/** Whether there are few first jumps, and probing leaves no ending after any of them. */
export function isLostAfterOpenings(problem: SearchProblem, countWork: WorkCounter): boolean {
  const { starts, length } = afterFirstJump(forwardSpace(problem));
  if (problem.length < MIN_LENGTH || starts.length > MAX_OPENINGS) return false;
  return starts.every(
    ({ pegs }) => !probe(endingsOf({ ...problem, pegs, length }), countWork).starts.length,
  );
}
