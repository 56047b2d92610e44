/**
 * Lists the turns that can be played from a position, by a depth-first walk over chains of jumps.
 * @module
 */
import { isLegal, listJumps } from '../bitboard';
import { continuationsOf, jumpMask, type SearchSpace } from '../search-space';

/** What to do after a turn: try the longer turns that begin with it, skip those, or end the walk. */
export type Next = 'extend' | 'skip' | 'stop';

/** Plays turns on one position, in place. Backwards, a turn is played from its last jump to its first. */
export class TurnWalker {
  /** The position to walk from. During a visit, and after a stop, it has the turn played. */
  readonly position = new Int32Array(4);
  /** After a stop, the jumps of that turn. */
  turn: number[] = [];
  private readonly legal: Int32Array;
  private readonly isUsable: Uint8Array;
  /** For each jump, those that could follow it in the same turn. */
  private readonly continuations: number[][];

  constructor(private readonly space: SearchSpace) {
    this.legal = new Int32Array(space.tables.jumps);
    this.isUsable = jumpMask(space, space.jumps);
    this.continuations = continuationsOf(space);
  }

  /** Visits every turn. Returns whether a visit stopped the walk. */
  walk(visit: () => Next): boolean {
    const { legal, isUsable } = this;
    const { tables } = this.space;
    const found = listJumps(tables, this.position, 0, legal);
    for (let index = 0; index < found; index++) {
      const jump = legal[index];
      if (isUsable[jump] && this.play(jump, visit)) return true;
    }
    return false;
  }

  private play(jump: number, visit: () => Next): boolean {
    const { position, isUsable } = this;
    const { tables } = this.space;
    this.flip(jump);
    const next = visit();
    if (next === 'stop') {
      this.turn = [jump];
      return true;
    }
    if (next === 'extend')
      for (const other of this.continuations[jump]) {
        if (isUsable[other] && isLegal(tables, position, 0, other) && this.play(other, visit)) {
          this.turn.unshift(jump);
          return true;
        }
      }
    this.flip(jump);
    return false;
  }

  /** Plays a jump, or takes it back. */
  private flip(jump: number): void {
    const { flips } = this.space.tables;
    this.position[0] ^= flips[4 * jump];
    this.position[1] ^= flips[4 * jump + 1];
  }
}
