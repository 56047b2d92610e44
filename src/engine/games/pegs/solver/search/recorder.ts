/**
 * Keeps the best of what several searches of one problem have found.
 * @module
 */
import type { WorkCounter } from '../work';
import { type BeamOptions, beamSearch, type SearchResult } from './beam';

/** Its methods return true if searching should stop: the problem is decided, or the budget is spent. */
export class Recorder {
  /** A win, a proof that there is none, or else the longest line so far. */
  best: SearchResult = { jumps: [], won: false, exhaustive: false };

  constructor(private readonly countWork: WorkCounter) {}

  /** Takes in a result. The line of a backward search counts only if it wins. */
  record(result: SearchResult, isBackward: boolean): boolean {
    const { best } = this;
    const isLonger = !isBackward && result.jumps.length > best.jumps.length;
    const { jumps } = result.won || isLonger ? result : best;
    // A search that counts no positions ends the total, which would say nothing about its proof.
    const positions =
      result.positions === undefined ? undefined : (best.positions ?? 0) + result.positions;
    this.best = { ...result, jumps, positions };
    return result.won || result.exhaustive || this.countWork(0);
  }

  /** Runs a beam search, and takes in its result. */
  runBeam(options: BeamOptions): boolean {
    return this.record(beamSearch(options), options.space.isBackward);
  }
}
