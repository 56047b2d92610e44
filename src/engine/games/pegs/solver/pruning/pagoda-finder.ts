/**
 * Finds a pagoda function that rules out a position, by linear programming with column generation.
 *
 * Plain pagoda functions ignore the order of jumps and allow fractions of a jump, so they miss most
 * losses on boards with long arms. Here only the core has weights. Each arm costs the least weight
 * that any real sequence of jumps to its target pattern takes off the core. The position is lost if
 * the core has less weight to spare than the arms cost.
 *
 * The programme has a row for each core hole and each arm. Its columns are the jumps within the
 * core, and the paths through the arms, which are generated as they are needed.
 * @module
 */
import { weigh } from '../../weights';
import { lowestBit } from '../bitboard';
import type { TargetedSpace } from '../search-space';
import { STEPS_PER_POSITION, type WorkCounter } from '../work';
import { ArmGraph, UNREACHABLE } from './arm-graph';
import type { Column } from './basis';
import { integerWeights, weightLoss } from './pagoda';
import type { Partition } from './partition';
import { breaksCertificate, Simplex } from './simplex';

const MAX_ROUNDS = 150;
/**
 * When more path columns than this have been generated, all are forgotten. The pars of daily puzzles
 * depend on this value.
 */
const MAX_PATH_COLUMNS = 200;

/** A value for each pattern of each part. A position whose values sum to less than 0 is lost. */
export type PagodaTable = Int32Array[];

/** Finds pagoda functions for one search space. */
export class PagodaFinder {
  private readonly arms: ArmGraph[];
  private readonly coreJumps: number[];
  private readonly simplex: Simplex;
  private readonly rhs: Int32Array;
  private readonly weights: Int32Array;
  private readonly losses: Int32Array;
  /** The path columns, each valid for one pattern. Cycles are always valid, so are not listed. */
  private paths: { column: number; arm: number; pattern: number }[] = [];

  constructor(
    private readonly space: TargetedSpace,
    private readonly partition: Partition,
    private readonly countWork: WorkCounter,
  ) {
    this.arms = partition.arms.map((holes) => {
      const arm = new ArmGraph(holes, space);
      countWork(arm.work / STEPS_PER_POSITION);
      return arm;
    });
    this.coreJumps = space.jumps.filter((j) => !this.arms.some(({ jumps }) => jumps.includes(j)));
    this.rhs = new Int32Array(partition.core.length + partition.arms.length).fill(1);
    this.simplex = new Simplex(this.rhs.length, countWork);
    for (const jump of this.coreJumps) this.simplex.add(this.coreColumnOf([jump]));
    this.weights = new Int32Array(space.tables.holes);
    this.losses = new Int32Array(space.tables.jumps);
  }

  /** A pagoda that rules out the position whose parts have these patterns, if one is found. */
  find(patterns: Int32Array): PagodaTable | undefined {
    const { simplex, rhs, arms, weights, losses, space } = this;
    const { core } = this.partition;
    this.setPosition(patterns);
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const certificate = simplex.findCertificate(rhs);
      if (!certificate) return undefined;
      const integers = integerWeights(certificate);
      let slack = 0;
      core.forEach((hole, row) => (slack += rhs[row] * (weights[hole] = integers[row])));
      for (const jump of space.jumps) losses[jump] = weightLoss(space.tables, weights, jump);
      if (this.coreJumps.some((jump) => losses[jump] < 0)) break;

      const columns = simplex.isEnabled.length;
      arms.forEach((arm, index) => {
        const cycle = arm.findShortestPaths(losses);
        this.countWork(arm.work / STEPS_PER_POSITION);
        const pattern = patterns[index];
        const row = core.length + index;
        slack -= cycle ? -Infinity : arm.costs[pattern];
        const column = cycle
          ? this.coreColumnOf(cycle)
          : [...this.coreColumnOf(arm.pathFrom(pattern)), row, 1];
        if (!cycle && arm.costs[pattern] === UNREACHABLE) return;
        if (!breaksCertificate(column, certificate)) return;
        if (!cycle) this.paths.push({ column: simplex.isEnabled.length, arm: index, pattern });
        simplex.add(column);
      });
      if (slack < 0) return this.toTable();
      if (simplex.isEnabled.length === columns) break;
    }
    return undefined;
  }

  private setPosition(patterns: Int32Array): void {
    const { simplex, partition } = this;
    if (simplex.isEnabled.length > this.coreJumps.length + MAX_PATH_COLUMNS) {
      simplex.truncate(this.coreJumps.length);
      this.paths = [];
    }
    for (const path of this.paths)
      simplex.isEnabled[path.column] = patterns[path.arm] === path.pattern;
    let row = 0;
    for (let part = partition.arms.length; part < partition.all.length; part++) {
      partition.all[part].forEach((hole, bit) => {
        this.rhs[row++] = ((patterns[part] >> bit) & 1) - +this.space.target.includes(hole);
      });
    }
  }

  /** The column for some jumps: the number of pegs that they take off each core hole. */
  private coreColumnOf(jumps: readonly number[]): Column {
    const { from, over, to, holes } = this.space.tables;
    const taken = new Array<number>(holes).fill(0);
    for (const jump of jumps) {
      taken[from[jump]]++;
      taken[over[jump]]++;
      taken[to[jump]]--;
    }
    const column: number[] = [];
    this.partition.core.forEach((hole, row) => taken[hole] && column.push(row, taken[hole]));
    return column;
  }

  private toTable(): PagodaTable {
    const { weights, arms, partition } = this;
    return partition.all.map((holes, part) => {
      if (part < arms.length) return arms[part].costs.map((cost) => -cost);
      const sums = new Int32Array(1 << holes.length);
      const targetPegs = holes.filter((hole) => this.space.target.includes(hole));
      sums[0] = -weigh(weights, targetPegs);
      for (let bits = 1; bits < sums.length; bits++) {
        sums[bits] = sums[bits & (bits - 1)] + weights[holes[lowestBit(bits)]];
      }
      return sums;
    });
  }
}
