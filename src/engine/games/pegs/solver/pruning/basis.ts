/**
 * The basis of the simplex method: one column for each row, and the dense inverse of the matrix that
 * they make. Rows can be added and removed, up to a fixed capacity.
 * @module
 */

/** A sparse column of a matrix, as `[row, value, row, value, ...]`. */
export type Column = readonly number[];

/** Smaller numbers are rounding errors, and are treated as 0. */
export const NEGLIGIBLE = 1e-11;

/** A basis, and the values of its variables for one right-hand side. */
export class Basis {
  /** The index of each row's basic column, or -1 if the row has none yet. */
  readonly columns: Int32Array;
  /** The value of each row's basic variable. */
  readonly amounts: Float64Array;
  /** The squared length of each row of the inverse. */
  readonly norms: Float64Array;
  /** How many pivots were made since the last reset. */
  pivots = Infinity;

  /** The right-hand side that `amounts` were computed for. */
  private readonly rhs: Float64Array;
  /** Rows of `capacity` numbers. `subtractRow` fills up a group of four with one spare, last row. */
  private readonly inverse: Float64Array;
  /** The rows that a pivot changes, and the multiple of the pivot's row that each one loses. */
  private readonly changed: Int32Array;
  private readonly factors: Float64Array;

  /** `size` is the number of rows in use. */
  constructor(
    public size: number,
    readonly capacity: number,
  ) {
    this.columns = new Int32Array(capacity);
    this.amounts = new Float64Array(capacity);
    this.norms = new Float64Array(capacity + 1);
    this.rhs = new Float64Array(capacity);
    this.inverse = new Float64Array((capacity + 1) * capacity);
    this.changed = new Int32Array(capacity + 3);
    this.factors = new Float64Array(capacity + 3);
  }

  /** Starts again with no basic columns, which also clears all rounding errors. */
  reset(): void {
    for (const numbers of [this.inverse, this.amounts, this.rhs]) numbers.fill(0);
    for (let row = 0; row < this.size; row++) this.inverse[row * this.capacity + row] = 1;
    this.norms.fill(1);
    this.columns.fill(-1);
    this.pivots = 0;
  }

  /** Becomes a copy of a basis that has the same capacity. */
  copyFrom(other: Basis): void {
    this.size = other.size;
    this.pivots = other.pivots;
    this.columns.set(other.columns);
    this.amounts.set(other.amounts);
    this.norms.set(other.norms);
    this.rhs.set(other.rhs);
    this.inverse.set(other.inverse.subarray(0, other.size * other.capacity));
  }

  /** Updates `amounts` for a new right-hand side. */
  setRhs(wanted: ArrayLike<number>): void {
    const { inverse, amounts, rhs, size, capacity } = this;
    for (let row = 0; row < size; row++) {
      const delta = wanted[row] - rhs[row];
      if (!delta) continue;
      rhs[row] = wanted[row];
      for (let at = 0; at < size; at++) amounts[at] += delta * inverse[at * capacity + row];
    }
  }

  /** Writes `sign` times one row of the inverse into `into`. */
  readRow(row: number, sign: number, into: Float64Array): void {
    const { inverse, size, capacity } = this;
    for (let at = 0; at < size; at++) into[at] = sign * inverse[row * capacity + at];
  }

  /**
   * Makes `column`, whose index is `entering`, the basic column of row `leaving`. `row` is that
   * row of the new inverse, and `amount` is the value of the new variable.
   */
  pivot(
    leaving: number,
    entering: number,
    column: Column,
    row: Float64Array,
    amount: number,
  ): void {
    const { inverse, amounts, changed, factors, size, capacity } = this;
    factors.fill(0, 0, size);
    for (let at = 0; at < column.length; at += 2) {
      const value = column[at + 1];
      for (let other = 0, cell = column[at]; other < size; other++, cell += capacity) {
        factors[other] += inverse[cell] * value;
      }
    }
    let count = 0;
    for (let other = 0; other < size; other++) {
      const factor = factors[other];
      if (Math.abs(factor) < NEGLIGIBLE) continue;
      amounts[other] -= factor * amount;
      changed[count] = other;
      factors[count++] = factor;
    }
    this.subtractRow(row, count);
    inverse.set(row, leaving * capacity);
    this.setNorm(leaving);
    amounts[leaving] = amount;
    this.columns[leaving] = entering;
    this.pivots++;
  }

  /**
   * Adds a row that says: the variables marked in `isMember`, minus a slack variable, add up to 0.
   * The slack variable, whose column has the index `slack`, becomes the row's basic variable.
   */
  addRow(isMember: Uint8Array, slack: number): void {
    const { inverse, columns, amounts, capacity } = this;
    const added = this.size++;
    const base = added * capacity;
    inverse.fill(0, base, base + added);
    amounts[added] = this.rhs[added] = 0;
    for (let row = 0; row < added; row++) {
      inverse[row * capacity + added] = 0;
      if (!isMember[columns[row]]) continue;
      amounts[added] += amounts[row];
      for (let at = 0; at < added; at++) inverse[base + at] += inverse[row * capacity + at];
    }
    inverse[base + added] = -1;
    this.setNorm(added);
    columns[added] = slack;
  }

  /**
   * Removes every slack variable that is basic, and the inequality that it belongs to. Slack
   * variables have the indexes from `firstSlack` on. `kept` lists the equations and inequalities that
   * remain, by their places in the right-hand side.
   */
  removeSlackRows(firstSlack: number, kept: readonly number[]): void {
    const { inverse, columns, amounts, norms, rhs, size, capacity } = this;
    let to = 0;
    for (let from = 0; from < size; from++) {
      if (columns[from] >= firstSlack) continue;
      for (let at = 0; at < kept.length; at++) {
        inverse[to * capacity + at] = inverse[from * capacity + kept[at]];
      }
      columns[to] = columns[from];
      norms[to] = norms[from];
      amounts[to++] = amounts[from];
    }
    kept.forEach((row, at) => (rhs[at] = rhs[row]));
    this.size = to;
  }

  private setNorm(row: number): void {
    const { inverse, size, capacity } = this;
    let sum = 0;
    for (let at = row * capacity; at < row * capacity + size; at++) sum += inverse[at] ** 2;
    this.norms[row] = sum;
  }

  /**
   * Subtracts multiples of `row` from the first `count` rows listed in `changed`. Most of the time
   * is spent here, so it updates four rows at once, and their norms in the same pass.
   */
  private subtractRow(row: Float64Array, count: number): void {
    const { inverse, changed, factors, norms, size, capacity } = this;
    changed.fill(capacity, count, count + 3);
    factors.fill(0, count, count + 3);
    for (let next = 0; next < count; next += 4) {
      const a = changed[next] * capacity;
      const b = changed[next + 1] * capacity;
      const c = changed[next + 2] * capacity;
      const d = changed[next + 3] * capacity;
      const factorA = factors[next];
      const factorB = factors[next + 1];
      const factorC = factors[next + 2];
      const factorD = factors[next + 3];
      let normA = 0;
      let normB = 0;
      let normC = 0;
      let normD = 0;
      for (let at = 0; at < size; at++) {
        const value = row[at];
        normA += (inverse[(a + at) | 0] -= factorA * value) ** 2;
        normB += (inverse[(b + at) | 0] -= factorB * value) ** 2;
        normC += (inverse[(c + at) | 0] -= factorC * value) ** 2;
        normD += (inverse[(d + at) | 0] -= factorD * value) ** 2;
      }
      norms[changed[next]] = normA;
      norms[changed[next + 1]] = normB;
      norms[changed[next + 2]] = normC;
      norms[changed[next + 3]] = normD;
    }
  }
}
