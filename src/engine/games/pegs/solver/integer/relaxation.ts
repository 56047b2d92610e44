/**
 * The linear relaxation of a subproblem. It asks only how often each jump is played, and allows
 * fractions of a jump. The counts must balance at every hole, and add up to 1 or more over each
 * landmark. There are far too many landmarks to list, so they are added as solutions break them.
 * @module
 */
import { columnOf } from '../pruning/pagoda';
import { Simplex, type Snapshot } from '../pruning/simplex';
import type { TargetedSpace } from '../search-space';
import { withWorkLimit, type WorkCounter } from '../work';
import type { Bounds } from './bounds';
import { isDue, type Landmark } from './landmark';
import { LandmarkPool, MAX_ADDED } from './landmark-pool';
import { findOrder } from './order';
import type { Subproblem } from './subproblem';

/** The most landmarks in the programme at once. */
const MAX_LANDMARKS = 80;
/**
 * A round solves the programme, and adds landmarks that the solution breaks. After this many rounds
 * it is better to branch. Counts that are whole give little to branch on, so they get more rounds.
 */
const MAX_ROUNDS = 4;
const MAX_WHOLE_ROUNDS = 50;
/** New landmarks are looked for only if fewer known ones than this are broken. */
const ENOUGH_KNOWN = 5;
/** A count that is closer than this to a whole number is taken to be whole. */
const TOLERANCE = 1e-5;
/** The work of one round, apart from its pivots. */
const ROUND_WORK = 300;
/** The most work that is spent on putting the jumps of one solution in order. */
const MAX_ORDER_WORK = 200_000;

/** A solution of the relaxation. */
export interface Solution {
  /** By jump: how often it is played as a free jump. */
  counts: Float64Array;
  /** A win from the subproblem's start, if the solution led to one. */
  line?: number[];
}

/** Solves the subproblems of one search, each from its parent's basis if it has a parent. */
export class Relaxation {
  private readonly simplex: Simplex<Landmark>;
  private readonly pool: LandmarkPool;
  private readonly rhs: Int32Array;
  /** By the number of forced jumps: the state in which such a subproblem was last solved. */
  private readonly snapshots: Snapshot<Landmark>[] = [];

  constructor(
    private readonly space: TargetedSpace,
    private readonly bounds: Bounds,
    private readonly countWork: WorkCounter,
  ) {
    const { tables } = space;
    const options = { isSteepestEdge: true, maxInequalities: MAX_LANDMARKS };
    this.simplex = new Simplex(tables.holes, countWork, options);
    for (const jump of tables.allJumps) this.simplex.add(columnOf(tables, jump));
    this.pool = new LandmarkPool(space, countWork);
    this.rhs = new Int32Array(tables.holes + MAX_LANDMARKS);
  }

  /**
   * A solution, or `undefined` if a new bound proves that the subproblem has no win. If the simplex
   * gives up, the counts are only a guess. That is safe, because they only guide the search.
   */
  solve(subproblem: Subproblem): Solution | undefined {
    const { simplex, pool } = this;
    const { start, forced } = subproblem;
    subproblem.isBanned.forEach((isBanned, jump) => (simplex.isEnabled[jump] = !isBanned));
    let hasLooked = false;
    for (let round = 1; !this.isRuledOut(subproblem); round++) {
      const counts = this.readCounts();
      const isWhole = counts.every(Number.isInteger);
      const room = Math.min(MAX_ADDED, MAX_LANDMARKS - simplex.inequalities.length);
      const isLast = round >= (isWhole ? MAX_WHOLE_ROUNDS : MAX_ROUNDS) || !room;
      if (this.countWork(ROUND_WORK) || isLast) return this.finish(subproblem, counts);

      const played = counts.slice();
      for (const jump of forced) played[jump]++;
      const broken = pool.knownBroken(start, played);
      if (broken.length < ENOUGH_KNOWN && (isWhole || !hasLooked)) {
        broken.push(...pool.findBroken(start, played));
        hasLooked = true;
      }
      if (!broken.length && isWhole) {
        const jumps = this.space.jumps.filter((jump) => played[jump]);
        const limited = withWorkLimit(this.countWork, MAX_ORDER_WORK);
        const { line, landmark } = findOrder(this.space, start, jumps, limited);
        if (line) return { counts, line };
        if (landmark) broken.push(pool.add(landmark.members.join(), landmark));
      }
      if (!broken.length) return this.finish(subproblem, counts);
      for (const landmark of broken.slice(0, room)) simplex.addInequality(landmark);
    }
    return undefined;
  }

  /** Goes back to where a subproblem was solved. Its next child is solved fastest from there. */
  returnTo({ forced }: Subproblem): void {
    this.simplex.restore(this.snapshots[forced.length]);
  }

  /** Saves the state for `returnTo`. */
  private finish({ forced }: Subproblem, counts: Float64Array): Solution {
    this.snapshots[forced.length] = this.simplex.save(this.snapshots[forced.length]);
    return { counts };
  }

  /**
   * Solves the programme with its present landmarks, and drops those that the answer does not rest
   * on. Returns whether a checked bound rules out the subproblem.
   */
  private isRuledOut(subproblem: Subproblem): boolean {
    const { simplex, rhs } = this;
    const landmarks = simplex.inequalities;
    rhs.set(subproblem.surplus);
    landmarks.forEach((landmark, at) => {
      rhs[subproblem.surplus.length + at] = +isDue(landmark, subproblem);
    });
    const certificate = simplex.findCertificate(rhs);
    simplex.removeLooseInequalities();
    if (!certificate) return false;
    if (this.bounds.learn(certificate, landmarks, subproblem)) return true;
    // Rounding errors spoilt the proof, so the next call must not build on this basis.
    simplex.forgetBasis();
    return false;
  }

  private readCounts(): Float64Array {
    const { basis, isEnabled } = this.simplex;
    const counts = new Float64Array(isEnabled.length);
    for (let row = 0; row < basis.size; row++) {
      const amount = Math.max(basis.amounts[row], 0);
      const whole = Math.round(amount);
      const jump = basis.columns[row];
      if (isEnabled[jump]) counts[jump] = Math.abs(amount - whole) < TOLERANCE ? whole : amount;
    }
    return counts;
  }
}
