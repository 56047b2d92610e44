/**
 * Work is counted in positions visited, so a budget by count gives the same answer on any machine.
 * @module
 */
import type { Budget } from '../../../core/analysis';

/** Counts work, in positions visited, and tells whether the budget is spent. */
export type WorkCounter = (work: number) => boolean;

/** This many steps of arithmetic take about as long as visiting a position. */
export const STEPS_PER_POSITION = 64;

/** A meter that asks `spent`, and stays spent once it is. */
export function workCounter(spent: Budget): WorkCounter {
  let visited = 0;
  let isSpent = false;
  return (work) => (isSpent ||= spent(Math.round((visited += work))));
}

/** A meter that counts on another, and is spent after `most` work of its own too. */
export function withWorkLimit(countWork: WorkCounter, limit: number): WorkCounter {
  let done = 0;
  return (work) => countWork(work) || (done += work) > limit;
}
