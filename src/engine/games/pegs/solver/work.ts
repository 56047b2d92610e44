/**
 * Work is counted in positions visited, so a budget by count gives the same answer on any machine.
 * @module
 */
import type { Budget } from '../../../core/analysis';

/** Adds work and returns whether the budget is spent, which it then stays. Pass 0 to only check. */
export type WorkCounter = (work: number) => boolean;

/** This many steps of arithmetic take about as long as visiting a position. */
export const STEPS_PER_POSITION = 64;

/** A counter that reports its total to `spent`. */
export function workCounter(spent: Budget): WorkCounter {
  let visited = 0;
  let isSpent = false;
  return (work) => (isSpent ||= spent(Math.round((visited += work))));
}

/** Wraps a counter so that it also stops after `limit` more work. */
export function withWorkLimit(countWork: WorkCounter, limit: number): WorkCounter {
  let done = 0;
  return (work) => countWork(work) || (done += work) > limit;
}
