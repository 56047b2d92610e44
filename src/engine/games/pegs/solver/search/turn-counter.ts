/**
 * Counting turns in a sweep. Each position carries a tally: the turns so far, and the hole of a peg
 * that could jump on within the last of them. A position is kept once for each such hole, but only
 * at its fewest turns, which loses no shortest line.
 * @module
 */
import { hasPeg } from '../bitboard';
import type { SearchSpace } from '../search-space';
import { MersonRegions } from './merson-regions';

/** A tally is a byte each for the full regions, the turns and the hole, which may be this. */
const NO_HOLE = 255;

/** Whether a position with tally `held` is at least as good as the same with `tally`. */
export function dominates(existing: number, turnState: number): boolean {
  return (
    existing >> 8 < turnState >> 8 || existing === turnState || (existing | NO_HOLE) === turnState
  );
}

/** Tallies the lines of one route. */
export class TurnCounter {
  /** The tally of a start. */
  readonly initialState: number;
  /** For each jump, the hole that links it to the jump before, and to the jump after. */
  private readonly entry: Uint8Array;
  private readonly exit: Uint8Array;
  /** For each jump, those that could follow it in the same turn. */
  private readonly continuations: number[][];
  /** Backwards: the hole from which the game's first jump is free. */
  private readonly freeExit: number;
  private readonly regions: MersonRegions;
  /** A last peg that may finish anywhere may also stay in its corner. */
  private readonly exemptRegions: number;

  /**
   * Only lines of fewer turns than `under` are wanted, and each turn adds `weight` to a score.
   * Going on from the hole `landed` is free.
   */
  constructor(
    private readonly space: SearchSpace,
    private readonly upperBound: number,
    private readonly weight: number,
    landed = NO_HOLE,
  ) {
    const { from, to, allJumps } = space.tables;
    this.entry = space.isBackward ? to : from;
    this.exit = space.isBackward ? from : to;
    this.regions = new MersonRegions(space);
    this.exemptRegions = space.target ? 0 : 1;
    const entering: number[][] = [];
    for (const jump of allJumps) (entering[this.entry[jump]] ??= []).push(jump);
    this.continuations = allJumps.map((jump) => entering[this.exit[jump]] ?? []);
    this.initialState = space.isBackward ? NO_HOLE : landed;
    this.freeExit = space.isBackward ? landed : NO_HOLE;
  }

  /** The tally after a jump that led to the position at `at`, or -1 if it has too many turns. */
  after(turnState: number, jump: number, store: Int32Array, at: number, isLast: boolean): number {
    const turns = ((turnState >> 8) & 255) + +((turnState & NO_HOLE) !== this.entry[jump]);
    if (isLast) {
      const total = turns - +(this.exit[jump] === this.freeExit);
      return total < this.upperBound ? (total << 8) | NO_HOLE : -1;
    }
    const continues = this.canContinue(jump, store, at);
    const regionCount = this.regions.count(store, at);
    const lowerBound =
      turns +
      Math.max(regionCount - this.exemptRegions, 1) -
      +continues -
      +(this.freeExit !== NO_HOLE);
    return lowerBound < this.upperBound
      ? (regionCount << 16) | (turns << 8) | (continues ? this.exit[jump] : NO_HOLE)
      : -1;
  }

  /** What a tally adds to a score. A turn that can go on, or is still owed, counts for less. */
  score(turnState: number): number {
    const chainBonus = (turnState & NO_HOLE) === NO_HOLE ? 0 : 5;
    const regionCost = (turnState >> 16) * (this.space.isBackward ? 4 : 8);
    return (this.weight * (8 * ((turnState >> 8) & 255) + regionCost - chainBonus)) >> 3;
  }

  private canContinue(jump: number, store: Int32Array, at: number): boolean {
    const { from, over, to } = this.space.tables;
    for (const next of this.continuations[jump]) {
      const isLegal =
        hasPeg(store, at, over[next]) &&
        !hasPeg(store, at, to[next]) &&
        hasPeg(store, at, from[next]);
      if (isLegal) return true;
    }
    return false;
  }
}
