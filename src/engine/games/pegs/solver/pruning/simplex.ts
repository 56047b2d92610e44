/**
 * The dual simplex method, used to test feasibility: is there an x ≥ 0 with Ax = rhs? It keeps a
 * dense inverse of the basis and warm-starts from the previous call. It uses floating point, so
 * callers must check its answers in integers.
 * @module
 */
import { STEPS_PER_POSITION, type WorkCounter } from '../work';

const EPSILON = 1e-7;
/** Rounding errors build up, so the basis is reset after this many pivots. */
const MAX_PIVOTS_BEFORE_RESET = 5000;

/** A sparse column of A, as `[row, value, row, value, ...]`. */
export type Column = readonly number[];

function slopeOf(column: Column, weights: Float64Array): number {
  let slope = 0;
  for (let at = 0; at < column.length; at += 2) slope += weights[column[at]] * column[at + 1];
  return slope;
}

/** Whether adding this column would make the certificate invalid. */
export function breaksCertificate(column: Column, weights: Float64Array): boolean {
  return slopeOf(column, weights) < -EPSILON;
}

/** One linear programme. */
export class Simplex {
  /** Whether each column may be used. */
  readonly isEnabled: boolean[] = [];
  /** The basic column of each row, or -1. */
  readonly basis: Int32Array;
  /** The value of each basic variable, once a feasible solution is found. */
  readonly amounts: Float64Array;

  private readonly columns: Column[] = [];
  private readonly costs: number[] = [];
  private readonly slopes: number[] = [];
  /** The columns that are enabled in the current call. */
  private readonly enabled: number[] = [];
  private readonly inverse: Float64Array;
  /** The right-hand side that `amounts` were computed for. */
  private readonly rhs: Float64Array;
  private readonly row: Float64Array;
  private pivots = Infinity;

  /** Steepest-edge pricing makes each pivot cost more, and halves their number on large boards. */
  constructor(
    private readonly size: number,
    private readonly countWork: WorkCounter,
    private readonly isSteepestEdge: boolean = false,
  ) {
    this.inverse = new Float64Array(size * size);
    this.basis = new Int32Array(size);
    this.amounts = new Float64Array(size);
    this.rhs = new Float64Array(size);
    this.row = new Float64Array(size);
  }

  /** Adds an enabled column. */
  add(column: Column): void {
    this.isEnabled.push(true);
    this.costs.push(0.5);
    this.slopes.push(0.5);
    this.columns.push(column);
  }

  /** Forgets all but the first `count` columns. */
  truncate(count: number): void {
    for (const list of [this.columns, this.isEnabled, this.costs, this.slopes]) list.length = count;
    this.pivots = Infinity;
  }

  /**
   * If `rhs` is infeasible, returns a Farkas certificate: row weights under which `rhs` is negative
   * and no enabled column is. The next call overwrites the array.
   */
  findCertificate(rhs: ArrayLike<number>): Float64Array | undefined {
    if (this.pivots > MAX_PIVOTS_BEFORE_RESET) this.reset();
    this.setRhs(rhs);
    const work = (this.size ** 2 + 12 * this.columns.length) / STEPS_PER_POSITION;
    for (let tries = 20 * this.size; tries && !this.countWork(work); tries--) {
      const leaving = this.leavingRow();
      if (leaving < 0) return undefined;
      const entering = this.enteringColumn(leaving);
      if (entering < 0) return this.row;
      this.pivot(leaving, entering);
    }
    this.pivots = Infinity;
    return undefined;
  }

  private reset(): void {
    this.inverse.fill(0);
    for (let row = 0; row < this.size; row++) this.inverse[row * this.size + row] = 1;
    this.basis.fill(-1);
    this.amounts.fill(0);
    this.rhs.fill(0);
    this.pivots = 0;
  }

  private setRhs(wanted: ArrayLike<number>): void {
    const { inverse, amounts, rhs, size, costs, enabled, isEnabled } = this;
    for (let row = 0; row < size; row++) {
      const delta = wanted[row] - rhs[row];
      if (!delta) continue;
      rhs[row] = wanted[row];
      for (let at = 0; at < size; at++) amounts[at] += delta * inverse[at * size + row];
    }
    // Only feasibility matters, so any costs will do. Pseudo-random ones prevent ties.
    enabled.length = 0;
    for (let index = 0; index < costs.length; index++) {
      if (!isEnabled[index]) continue;
      enabled.push(index);
      costs[index] = 1 + (Math.imul(index + 1, index * 0x9e3779b1) >>> 8) / 2 ** 24;
    }
    for (let row = 0; row < size; row++) if (this.basis[row] >= 0) costs[this.basis[row]] = 0;
  }

  /** The most infeasible row, or -1. A basic variable must be ≥ 0, and 0 if it is disabled. */
  private leavingRow(): number {
    const { basis, amounts, isEnabled } = this;
    let worst = -1;
    let maxMerit = 0;
    for (let row = 0; row < basis.length; row++) {
      const excess =
        basis[row] >= 0 && isEnabled[basis[row]] ? -amounts[row] : Math.abs(amounts[row]);
      if (excess <= 10 * EPSILON) continue;
      const merit = this.isSteepestEdge ? excess ** 2 / this.squaredNorm(row) : excess;
      if (merit <= maxMerit) continue;
      maxMerit = merit;
      worst = row;
    }
    return worst;
  }

  private squaredNorm(row: number): number {
    const { inverse, size } = this;
    let sum = 0;
    for (let at = row * size; at < (row + 1) * size; at++) sum += inverse[at] * inverse[at];
    return sum;
  }

  /** The dual ratio test: the cheapest column that brings the row to zero, or -1 if none can. */
  private enteringColumn(leaving: number): number {
    const { inverse, row, costs, slopes, columns, enabled, size } = this;
    const sign = this.amounts[leaving] < 0 ? 1 : -1;
    for (let at = 0; at < size; at++) row[at] = sign * inverse[leaving * size + at];
    let entering = -1;
    let step = Infinity;
    for (const index of enabled) {
      const slope = (slopes[index] = slopeOf(columns[index], row));
      if (slope > -EPSILON || costs[index] >= -slope * step) continue;
      step = costs[index] / -slope;
      entering = index;
    }
    if (entering < 0) return -1;
    for (const index of enabled) costs[index] += step * slopes[index];
    return entering;
  }

  private pivot(leaving: number, entering: number): void {
    const { inverse, amounts, row, size } = this;
    const column = this.columns[entering];
    const slope = this.slopes[entering];
    const amount = -Math.abs(amounts[leaving]) / slope;
    for (let at = 0; at < size; at++) row[at] /= slope;
    for (let other = 0, base = 0; other < size; other++, base += size) {
      let factor = 0;
      for (let at = 0; at < column.length; at += 2) {
        factor += inverse[base + column[at]] * column[at + 1];
      }
      if (Math.abs(factor) < 1e-11) continue;
      amounts[other] -= factor * amount;
      for (let at = 0; at < size; at++) inverse[base + at] -= factor * row[at];
    }
    inverse.set(row, leaving * size);
    amounts[leaving] = amount;
    this.basis[leaving] = entering;
    this.pivots++;
  }
}
