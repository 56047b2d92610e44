/**
 * Counting turns in a sweep. Each position carries a tally: the turns so far, and the hole of a peg
 * that could jump on within the last of them. A position is kept once for each such hole, but only
 * at its fewest turns, which loses no shortest line.
 * @module
 */
import { hasPeg } from '../bits';
import type { Route } from '../route';
import { Regions } from './regions';

/** A tally is a byte each for the full regions, the turns and the hole, which may be this. */
const NO_HOLE = 255;

/** Whether a position with tally `held` is at least as good as the same with `tally`. */
export function covers(held: number, tally: number): boolean {
  return held >> 8 < tally >> 8 || held === tally || (held | NO_HOLE) === tally;
}

/** Tallies the lines of one route. */
export class Turns {
  /** The tally of a start. */
  readonly first: number;
  /** For each jump, the hole that links it to the jump before, and to the jump after. */
  private readonly entry: Uint8Array;
  private readonly exit: Uint8Array;
  /** For each jump, those that could follow it in the same turn. */
  private readonly onward: number[][];
  /** Backwards: the hole from which the game's first jump is free. */
  private readonly freeExit: number;
  private readonly regions: Regions;
  /** A last peg that may finish anywhere may also stay in its corner. */
  private readonly spare: number;

  /**
   * Only lines of fewer turns than `under` are wanted, and each turn adds `weight` to a score.
   * Going on from the hole `landed` is free.
   */
  constructor(
    private readonly route: Route,
    private readonly under: number,
    private readonly weight: number,
    landed = NO_HOLE,
  ) {
    const { from, to, everyJump } = route.tables;
    [this.entry, this.exit] = route.isBackward ? [to, from] : [from, to];
    this.regions = new Regions(route);
    this.spare = route.target ? 0 : 1;
    const entering: number[][] = [];
    for (const jump of everyJump) (entering[this.entry[jump]] ??= []).push(jump);
    this.onward = everyJump.map((jump) => entering[this.exit[jump]] ?? []);
    [this.first, this.freeExit] = route.isBackward ? [NO_HOLE, landed] : [landed, NO_HOLE];
  }

  /** The tally after a jump that led to the position at `at`, or -1 if it has too many turns. */
  after(tally: number, jump: number, store: Int32Array, at: number, isLast: boolean): number {
    const turns = ((tally >> 8) & 255) + +((tally & NO_HOLE) !== this.entry[jump]);
    if (isLast) {
      const total = turns - +(this.exit[jump] === this.freeExit);
      return total < this.under ? (total << 8) | NO_HOLE : -1;
    }
    const goesOn = this.canGoOn(jump, store, at);
    const owed = this.regions.count(store, at);
    const least = turns + Math.max(owed - this.spare, 1) - +goesOn - +(this.freeExit !== NO_HOLE);
    return least < this.under
      ? (owed << 16) | (turns << 8) | (goesOn ? this.exit[jump] : NO_HOLE)
      : -1;
  }

  /** What a tally adds to a score. A turn that can go on, or is still owed, counts for less. */
  score(tally: number): number {
    const open = (tally & NO_HOLE) === NO_HOLE ? 0 : 5;
    const owed = (tally >> 16) * (this.route.isBackward ? 4 : 8);
    return (this.weight * (8 * ((tally >> 8) & 255) + owed - open)) >> 3;
  }

  private canGoOn(jump: number, store: Int32Array, at: number): boolean {
    const { from, over, to } = this.route.tables;
    for (const next of this.onward[jump]) {
      const isLegal =
        hasPeg(store, at, over[next]) &&
        !hasPeg(store, at, to[next]) &&
        hasPeg(store, at, from[next]);
      if (isLegal) return true;
    }
    return false;
  }
}
