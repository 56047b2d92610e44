/**
 * Counts turns during a beam search. Each position carries a turn state: the turns so far, and the
 * hole of a peg that could continue the last turn. A position is kept once for each such hole, and
 * only with its fewest turns, which loses no shortest line.
 * @module
 */
import { isLegal } from '../bitboard';
import { continuationsOf, type SearchSpace } from '../search-space';
import { MersonRegions } from './merson-regions';

/** A turn state is three bytes: Merson regions, turns, and the hole of the peg that can jump on, or this. */
const NO_HOLE = 255;

/** Whether a position is at least as good with the state `existing` as with `state`. */
export function dominates(existing: number, state: number): boolean {
  return existing >> 8 < state >> 8 || existing === state || (existing | NO_HOLE) === state;
}

/** Tracks turn states in one search space, and prunes lines that must take too many turns. */
export class TurnCounter {
  /** The turn state of a start. */
  readonly initialState: number;
  /** For each jump, the hole it shares with the previous jump of its turn, and with the next. */
  private readonly entry: Uint8Array;
  private readonly exit: Uint8Array;
  /** For each jump, those that could follow it in the same turn. */
  private readonly continuations: number[][];
  /** Backwards only: if the game's first jump is from this hole, it costs no turn. */
  private readonly freeExit: number;
  private readonly regions: MersonRegions;
  /** A last peg that may finish anywhere need not leave its region, so one region is exempt. */
  private readonly exemptRegions: number;

  /**
   * Only lines of fewer turns than `upperBound` are kept, and each turn adds `weight` to a score. A
   * first jump from the hole `landed` continues the previous turn.
   */
  constructor(
    private readonly space: SearchSpace,
    private readonly upperBound: number,
    private readonly weight: number,
    landed = NO_HOLE,
  ) {
    const { from, to } = space.tables;
    this.entry = space.isBackward ? to : from;
    this.exit = space.isBackward ? from : to;
    this.regions = new MersonRegions(space);
    this.exemptRegions = space.target ? 0 : 1;
    this.continuations = continuationsOf(space);
    this.initialState = space.isBackward ? NO_HOLE : landed;
    this.freeExit = space.isBackward ? landed : NO_HOLE;
  }

  /** The state after a jump that led to the position at `at`, or -1 if it cannot beat the bound. */
  after(state: number, jump: number, store: Int32Array, at: number, isLast: boolean): number {
    const turns = ((state >> 8) & 255) + +((state & NO_HOLE) !== this.entry[jump]);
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

  /** What a state adds to a score, with a discount for a turn that can continue. */
  score(state: number): number {
    const chainBonus = (state & NO_HOLE) === NO_HOLE ? 0 : 5;
    const regionCost = (state >> 16) * (this.space.isBackward ? 4 : 8);
    return (this.weight * (8 * ((state >> 8) & 255) + regionCost - chainBonus)) >> 3;
  }

  private canContinue(jump: number, store: Int32Array, at: number): boolean {
    for (const next of this.continuations[jump])
      if (isLegal(this.space.tables, store, at, next)) return true;
    return false;
  }
}
