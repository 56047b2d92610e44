/**
 * The dual simplex method, used to test feasibility: is there an x ≥ 0 with Ax = rhs, that also
 * meets some inequalities? It warm-starts from the previous call. It uses floating point, so callers
 * must check its answers in integers.
 * @module
 */
import { STEPS_PER_POSITION, type WorkCounter } from '../work';
import { Basis, NEGLIGIBLE, type Column } from './basis';

const EPSILON = 1e-7;
/** Rounding errors build up, so the basis is reset after this many pivots. */
const MAX_PIVOTS_BEFORE_RESET = 5000;
/** A slack variable costs less than the others, so inequalities become loose, and leave, sooner. */
const SLACK_COST = 0.6;

/** Says that some variables add up to at least this inequality's entry in the right-hand side. */
export interface Inequality {
  /** The columns of those variables. */
  members: Int32Array;
  /** By column: 1 for a member. */
  isMember: Uint8Array;
}

/** The settings of a programme. */
export interface SimplexOptions {
  /** The steepest-edge rule halves the number of pivots on large boards. */
  isSteepestEdge?: boolean;
  maxInequalities?: number;
}

/** A state that a programme can go back to. */
export interface Snapshot<Row> {
  basis: Basis;
  inequalities: readonly Row[];
}

function slopeOf(column: Column, weights: Float64Array): number {
  let slope = 0;
  for (let at = 0; at < column.length; at += 2) slope += weights[column[at]] * column[at + 1];
  return slope;
}

/** Whether adding this column would make the certificate invalid. */
export function breaksCertificate(column: Column, weights: Float64Array): boolean {
  return slopeOf(column, weights) < -EPSILON;
}

/**
 * One linear programme. Its rows are the equations, and then the inequalities. Each inequality has
 * a slack variable, numbered after the columns, so add all columns before any inequality.
 */
export class Simplex<Row extends Inequality = Inequality> {
  /** Whether each column may be used. */
  readonly isEnabled: boolean[] = [];
  /** Once a feasible solution is found, the basis holds its values. */
  readonly basis: Basis;
  inequalities: readonly Row[] = [];

  private readonly columns: Column[] = [];
  /** By variable. */
  private costs = new Float64Array(0);
  private slopes = new Float64Array(0);
  /** The columns that are enabled in the current call, and then the slack variables. */
  private readonly enabled: number[] = [];
  private readonly row: Float64Array;
  private readonly isSteepestEdge: boolean;

  constructor(
    private readonly equations: number,
    private readonly countWork: WorkCounter,
    { isSteepestEdge = false, maxInequalities = 0 }: SimplexOptions = {},
  ) {
    this.basis = new Basis(equations, equations + maxInequalities);
    this.row = new Float64Array(this.basis.capacity);
    this.isSteepestEdge = isSteepestEdge;
  }

  /** Adds an enabled column. */
  add(column: Column): void {
    this.isEnabled.push(true);
    this.columns.push(column);
  }

  /** Forgets all but the first `count` columns. */
  truncate(count: number): void {
    this.columns.length = this.isEnabled.length = count;
    this.forgetBasis();
  }

  /** Makes the next call start from nothing. */
  forgetBasis(): void {
    this.basis.pivots = Infinity;
  }

  /** Adds an inequality as the last row. */
  addInequality(inequality: Row): void {
    this.basis.addRow(inequality.isMember, this.columns.length + this.inequalities.length);
    this.inequalities = [...this.inequalities, inequality];
  }

  /** Removes the inequalities whose slack variables are basic: the solution does not rest on them. */
  removeLooseInequalities(): void {
    const { basis, columns, equations } = this;
    const isLoose = new Uint8Array(basis.size);
    for (let row = 0; row < basis.size; row++) {
      const slack = basis.columns[row] - columns.length;
      if (slack >= 0) isLoose[equations + slack] = 1;
    }
    const kept: number[] = [];
    for (let row = 0; row < basis.size; row++) if (!isLoose[row]) kept.push(row);
    if (kept.length < basis.size) basis.removeSlackRows(columns.length, kept);
    this.inequalities = this.inequalities.filter((_, index) => !isLoose[equations + index]);
  }

  /** The current state. Pass a snapshot that is no longer needed, and its memory is used again. */
  save(spare?: Snapshot<Row>): Snapshot<Row> {
    const basis = spare?.basis ?? new Basis(this.equations, this.basis.capacity);
    basis.copyFrom(this.basis);
    return { basis, inequalities: this.inequalities };
  }

  /** Goes back to a saved state. */
  restore({ basis, inequalities }: Snapshot<Row>): void {
    this.basis.copyFrom(basis);
    this.inequalities = inequalities;
  }

  /**
   * Returns a Farkas certificate, which proves that there is no solution: row weights under which
   * `rhs` adds up to less than 0, and every enabled column to 0 or more. The next call overwrites
   * the array. Returns `undefined` if it finds a solution, or if it runs out of work or of tries.
   */
  findCertificate(rhs: ArrayLike<number>): Float64Array | undefined {
    const { basis } = this;
    if (basis.pivots > MAX_PIVOTS_BEFORE_RESET) basis.reset();
    basis.setRhs(rhs);
    this.setCosts();
    const work = (basis.size ** 2 + 12 * this.columns.length) / STEPS_PER_POSITION;
    for (let tries = 20 * basis.size; tries && !this.countWork(work); tries--) {
      const leaving = this.leavingRow();
      if (leaving < 0) return undefined;
      basis.readRow(leaving, basis.amounts[leaving] < 0 ? 1 : -1, this.row);
      this.setSlopes();
      const entering = this.enteringColumn();
      if (entering < 0) return this.row;
      this.pivot(leaving, entering);
    }
    this.forgetBasis();
    return undefined;
  }

  /** Any positive costs give the right answer, and only the speed differs. These ones prevent ties. */
  private setCosts(): void {
    const { basis, columns, enabled } = this;
    const variables = columns.length + this.inequalities.length;
    if (this.costs.length < variables) {
      this.costs = new Float64Array(2 * variables);
      this.slopes = new Float64Array(2 * variables);
    }
    enabled.length = 0;
    for (let index = 0; index < variables; index++) {
      if (!this.isUsable(index)) continue;
      enabled.push(index);
      const cost = 1 + (Math.imul(index + 1, index * 0x9e3779b1) >>> 8) / 2 ** 24;
      this.costs[index] = index < columns.length ? cost : SLACK_COST * cost;
    }
    for (let row = 0; row < basis.size; row++) {
      if (basis.columns[row] >= 0) this.costs[basis.columns[row]] = 0;
    }
  }

  /** Whether a variable may be above 0: it is a slack variable, or its column is enabled. */
  private isUsable(index: number): boolean {
    return index >= this.columns.length || (index >= 0 && this.isEnabled[index]);
  }

  /** The most infeasible row, or -1. A basic variable must be ≥ 0, and 0 if it is not usable. */
  private leavingRow(): number {
    const { columns, amounts, norms, size } = this.basis;
    let worst = -1;
    let maxMerit = 0;
    for (let row = 0; row < size; row++) {
      const excess = this.isUsable(columns[row]) ? -amounts[row] : Math.abs(amounts[row]);
      if (excess <= 10 * EPSILON) continue;
      const merit = this.isSteepestEdge ? excess ** 2 / norms[row] : excess;
      if (merit <= maxMerit) continue;
      maxMerit = merit;
      worst = row;
    }
    return worst;
  }

  /** Sets each variable's slope: the weight of its column, when the rows are weighted by `row`. */
  private setSlopes(): void {
    const { row, slopes, columns, enabled, inequalities, equations } = this;
    for (let at = 0; at < enabled.length - inequalities.length; at++) {
      slopes[enabled[at]] = slopeOf(columns[enabled[at]], row);
    }
    for (let index = 0; index < inequalities.length; index++) {
      const weight = row[equations + index];
      slopes[columns.length + index] = -weight;
      if (Math.abs(weight) < NEGLIGIBLE) continue;
      const { members } = inequalities[index];
      for (let at = 0; at < members.length; at++) slopes[members[at]] += weight;
    }
  }

  /**
   * The dual ratio test. Of the variables that move the leaving one towards 0, it returns the one
   * with the lowest cost per unit of slope, or -1 if there is none. It also updates the costs.
   */
  private enteringColumn(): number {
    const { costs, slopes, enabled } = this;
    let entering = -1;
    let step = Infinity;
    for (const index of enabled) {
      const slope = slopes[index];
      if (slope > -EPSILON || costs[index] >= -slope * step) continue;
      step = costs[index] / -slope;
      entering = index;
    }
    if (entering < 0) return -1;
    for (const index of enabled) costs[index] += step * slopes[index];
    return entering;
  }

  /** A variable's whole column, with its entries in the rows of the inequalities. */
  private wholeColumnOf(variable: number): Column {
    const { columns, inequalities, equations } = this;
    if (variable >= columns.length) return [equations + variable - columns.length, -1];
    const column = [...columns[variable]];
    for (let index = 0; index < inequalities.length; index++) {
      if (inequalities[index].isMember[variable]) column.push(equations + index, 1);
    }
    return column;
  }

  private pivot(leaving: number, entering: number): void {
    const { basis, row } = this;
    const slope = this.slopes[entering];
    for (let at = 0; at < basis.size; at++) row[at] /= slope;
    const amount = -Math.abs(basis.amounts[leaving]) / slope;
    basis.pivot(leaving, entering, this.wholeColumnOf(entering), row, amount);
  }
}
