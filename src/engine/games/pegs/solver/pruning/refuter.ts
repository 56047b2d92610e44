/**
 * Finds a pagoda function that rules a position out. Only the trunk's holes have weights. Each limb
 * instead owes the least that any order of real jumps, from its pattern to the target's, takes off
 * the trunk. That is far stronger than weights alone, which know nothing of order or whole jumps.
 *
 * The linear programme has a row for each hole of the trunk and for each limb. Its columns are the
 * jumps within the trunk, and ways through the limbs, which are added as they turn out to matter.
 * @module
 */
import { weigh } from '../../weights';
import { lowestBit } from '../bits';
import { STEPS_PER_POSITION, type Meter } from '../problem';
import type { Aimed } from '../route';
import { LimbPlay, NO_WAY } from './limb-play';
import type { Parts } from './limbs';
import { dropOf, wholeWeights } from './pagoda';
import { isBelowZero, Simplex, type Column } from './simplex';

const MAX_WAYS = 200;
const MAX_ROUNDS = 150;

/** For each part, a number for each of its patterns. If they add up to less than 0, there is no win. */
export type Pagoda = Int32Array[];

/** Rules out positions on one route. */
export class Refuter {
  private readonly limbs: LimbPlay[];
  private readonly trunkJumps: number[];
  private readonly simplex: Simplex;
  private readonly side: Int32Array;
  private readonly weights: Int32Array;
  private readonly drops: Int32Array;
  /** The columns that are ways from one pattern. Loops serve every pattern, so are not listed. */
  private ways: { column: number; limb: number; pattern: number }[] = [];

  constructor(
    private readonly route: Aimed,
    private readonly parts: Parts,
    private readonly meter: Meter,
  ) {
    this.limbs = parts.limbs.map((holes) => {
      const limb = new LimbPlay(holes, route);
      meter(limb.work / STEPS_PER_POSITION);
      return limb;
    });
    this.trunkJumps = route.jumps.filter((j) => !this.limbs.some(({ jumps }) => jumps.includes(j)));
    this.side = new Int32Array(parts.trunk.length + parts.limbs.length).fill(1);
    this.simplex = new Simplex(this.side.length, meter);
    for (const jump of this.trunkJumps) this.simplex.add(this.columnOf([jump]));
    this.weights = new Int32Array(route.tables.holes);
    this.drops = new Int32Array(route.tables.jumps);
  }

  /** A pagoda that rules out the position whose parts have these patterns, if one is found. */
  refute(patterns: Int32Array): Pagoda | undefined {
    const { simplex, side, limbs, weights } = this;
    this.aimAt(patterns);
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const rough = simplex.refute(side);
      if (!rough) return undefined;
      const whole = wholeWeights(rough);
      let slack = 0;
      this.parts.trunk.forEach((hole, row) => (slack += side[row] * (weights[hole] = whole[row])));
      for (const jump of this.route.jumps)
        this.drops[jump] = dropOf(this.route.tables, weights, jump);
      if (this.trunkJumps.some((jump) => this.drops[jump] < 0)) break;

      const columns = simplex.isOpen.length;
      limbs.forEach((limb, index) => {
        const loop = limb.price(this.drops);
        this.meter(limb.work / STEPS_PER_POSITION);
        const pattern = patterns[index];
        const row = this.parts.trunk.length + index;
        slack -= loop ? -Infinity : limb.costs[pattern];
        const column = loop
          ? this.columnOf(loop)
          : [...this.columnOf(limb.wayFrom(pattern)), row, 1];
        if ((!loop && limb.costs[pattern] === NO_WAY) || !isBelowZero(column, rough)) return;
        if (!loop) this.ways.push({ column: simplex.isOpen.length, limb: index, pattern });
        simplex.add(column);
      });
      if (slack < 0) return this.pagoda();
      if (simplex.isOpen.length === columns) break;
    }
    return undefined;
  }

  private aimAt(patterns: Int32Array): void {
    const { simplex, parts } = this;
    if (simplex.isOpen.length > this.trunkJumps.length + MAX_WAYS) {
      simplex.keep(this.trunkJumps.length);
      this.ways = [];
    }
    for (const way of this.ways) simplex.isOpen[way.column] = patterns[way.limb] === way.pattern;
    let row = 0;
    for (let part = parts.limbs.length; part < parts.all.length; part++) {
      parts.all[part].forEach((hole, bit) => {
        this.side[row++] = ((patterns[part] >> bit) & 1) - +this.route.target.includes(hole);
      });
    }
  }

  /** What some jumps take off each hole of the trunk. */
  private columnOf(jumps: readonly number[]): Column {
    const { from, over, to, holes } = this.route.tables;
    const taken = new Array<number>(holes).fill(0);
    for (const jump of jumps) {
      taken[from[jump]]++;
      taken[over[jump]]++;
      taken[to[jump]]--;
    }
    const column: number[] = [];
    this.parts.trunk.forEach((hole, row) => taken[hole] && column.push(row, taken[hole]));
    return column;
  }

  private pagoda(): Pagoda {
    const { weights, limbs, parts } = this;
    return parts.all.map((holes, part) => {
      if (part < limbs.length) return limbs[part].costs.map((cost) => -cost);
      const sums = new Int32Array(1 << holes.length);
      sums[0] = -weigh(
        weights,
        holes.filter((hole) => this.route.target.includes(hole)),
      );
      for (let bits = 1; bits < sums.length; bits++) {
        sums[bits] = sums[bits & (bits - 1)] + weights[holes[lowestBit(bits)]];
      }
      return sums;
    });
  }
}
