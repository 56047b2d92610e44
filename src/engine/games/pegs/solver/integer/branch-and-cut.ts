/**
 * Decides a problem by branch and cut, on how often each jump is played.
 *
 * A search by positions must try the jumps in different parts of a large board in every order. This
 * search leaves the order until last. It solves the linear relaxation, picks a jump that the
 * solution plays only in part, and tries both cases: the jump is forced, or it is banned. When all
 * counts are whole numbers, it looks for a win that uses only the jumps whose count is above 0.
 *
 * The solver runs it backwards (see `search-space.ts`), with pegs and empty holes swapped. The
 * starts are then the swapped endings, and the target is the player's position, swapped.
 * @module
 */
import { distancesFrom } from '../bitboard';
import { complement, type TargetedSpace } from '../search-space';
import type { SearchResult } from '../search/beam';
import type { WorkCounter } from '../work';
import { Bounds } from './bounds';
import { findOrder } from './order';
import { Relaxation, type Solution } from './relaxation';
import { rootOf, withForced, type Subproblem } from './subproblem';

/**
 * After a jump is banned, the next one is picked from the same solution, which saves solving again.
 * That is done up to `MAX_REUSES` times, and only if the branch that forced the banned jump was
 * ruled out within `QUICK_SOLVES` calls of `Relaxation.solve`.
 */
const MAX_REUSES = 3;
const QUICK_SOLVES = 2;
/** A count is clearly a fraction if it lies between this and 1 minus this. */
const CLEAR_FRACTION = 0.2;
/** Added to a jump's share and to its remoteness, so that a 0 in either does not make its merit 0. */
const FLOOR = 0.1;

/** A search that pauses before each subproblem. It returns a win, or `undefined` if it found none. */
type Steps = Generator<void, number[] | undefined>;

/**
 * By jump: how far it lies, from 0 to 1, from the centre of the target's empty holes. In a
 * backward search, those are the holes where the player's pegs stand now.
 */
function remotenessOf({ board, tables, target }: TargetedSpace): number[] {
  const { from, over, allJumps } = tables;
  const empty = complement(tables, target).map((hole) => board.points[hole]);
  const distances = distancesFrom(board, empty);
  const farthest = Math.max(...distances);
  return allJumps.map((jump) => (distances[from[jump]] + distances[over[jump]]) / (2 * farthest));
}

/** How much a count calls for branching: highest at a half, tiny for 1 or more, and zero for 0. */
function doubtOf(count: number): number {
  return count < 1 ? count * (1 - count) : 1e-9;
}

function hasClearFraction({ counts }: Solution, { isBanned }: Subproblem): boolean {
  return counts.some(
    (count, jump) => !isBanned[jump] && count > CLEAR_FRACTION && count < 1 - CLEAR_FRACTION,
  );
}

/** One search of a space, which can be run a part at a time. The space's `length` must be 0 or more. */
export class BranchAndCut {
  private readonly bounds: Bounds;
  private readonly relaxation: Relaxation;
  private readonly remoteness: number[];
  private readonly steps = this.searchAll();
  private readonly countWork: WorkCounter;
  private step?: IteratorResult<void, number[] | undefined>;
  private work = 0;
  private solves = 0;
  private startsRuledOut = 0;

  constructor(
    private readonly space: TargetedSpace,
    countWork: WorkCounter,
  ) {
    this.countWork = (work) => {
      this.work += work;
      return countWork(work);
    };
    this.bounds = new Bounds(space.tables);
    this.relaxation = new Relaxation(space, this.bounds, this.countWork);
    this.remoteness = remotenessOf(space);
  }

  /** The share of the space's starts that are proved lost so far. */
  get progress(): number {
    return this.startsRuledOut / this.space.starts.length;
  }

  /** Goes on for about `maxWork` more work. Once it has ended, it gives the same result again. */
  run(maxWork: number): SearchResult {
    const end = this.work + maxWork;
    while (!this.step?.done && this.work < end && !this.countWork(0)) this.step = this.steps.next();
    const line = this.step?.value || undefined;
    return {
      jumps: (this.space.isBackward ? line?.toReversed() : line) ?? [],
      won: line !== undefined,
      // With the budget spent, `findOrder` may have given up on jumps that do have an order.
      exhaustive: this.step?.done === true && !line && !this.countWork(0),
    };
  }

  private *searchAll(): Steps {
    for (const start of this.space.starts) {
      const line = yield* this.search(rootOf(this.space, start));
      if (line) return [...start.played, ...line];
      this.startsRuledOut++;
    }
    return undefined;
  }

  /** Forces a jump and searches that branch. If that has no win, it bans the jump and picks another. */
  private *search(subproblem: Subproblem): Steps {
    const { space, bounds, relaxation } = this;
    const { start, forced, isBanned } = subproblem;
    if (forced.length === space.length) return findOrder(space, start, forced, this.countWork).line;
    let solution: Solution | undefined;
    let reuses = 0;
    while (bounds.propagate(subproblem)) {
      yield;
      if (solution && reuses > 0 && hasClearFraction(solution, subproblem)) reuses--;
      else {
        this.solves++;
        solution = relaxation.solve(subproblem);
        if (!solution || solution.line) return solution?.line;
        reuses = MAX_REUSES;
      }
      const jump = this.branchingJump(solution, subproblem);
      if (jump === undefined) break;
      const before = this.solves;
      const line = yield* this.search(withForced(space.tables, subproblem, jump));
      if (line) return line;
      isBanned[jump] = 1;
      relaxation.returnTo(subproblem);
      if (this.solves - before > QUICK_SOLVES) reuses = 0;
    }
    return undefined;
  }

  /** Prefers jumps that are remote and use much of an allowance, since forcing those fails soonest. */
  private branchingJump({ counts }: Solution, { isBanned }: Subproblem): number | undefined {
    let best: number | undefined;
    let maxMerit = -1;
    for (let jump = 0; jump < isBanned.length; jump++) {
      if (isBanned[jump]) continue;
      const share = (FLOOR + this.bounds.shares[jump]) ** 2;
      const merit = doubtOf(counts[jump]) * share * (FLOOR + this.remoteness[jump]);
      if (merit <= maxMerit) continue;
      maxMerit = merit;
      best = jump;
    }
    return best;
  }
}
