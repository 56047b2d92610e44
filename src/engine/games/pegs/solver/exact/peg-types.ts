/**
 * A lower bound on turns from peg types, after Barker and Korf (AAAI 2012). A peg jumps two holes at
 * a time, so it stays on one of four sets of holes, which is its type.
 * @module
 */
import { rowOf } from '../bitboard';
import type { SearchSpace } from '../search-space';

const TYPES = 4;
/** Marks a type that has fewer pegs than the target has. No jump adds one. */
const TOO_FEW_PEGS = -1;

/** Each hole's type. Holes that a jump joins have the same type. */
function typesOf({ tables: { holes, from, to }, jumps }: SearchSpace): number[] {
  let labels = [...Array(holes).keys()];
  for (const jump of jumps) {
    const kept = labels[from[jump]];
    const merged = labels[to[jump]];
    labels = labels.map((label) => (label === merged ? kept : label));
  }
  const sizeOf = (label: number): number => labels.filter((other) => other === label).length;
  const largestFirst = [...new Set(labels)].sort((a, b) => sizeOf(b) - sizeOf(a));
  // A board can fall into more than four sets. To give several of them one type only weakens the bound.
  return labels.map((label) => largestFirst.indexOf(label) % TYPES);
}

/** A table, indexed by {@link rowOf}, of how many holes pass `counts`. Each type has a byte of the number. */
function countTable(
  types: number[],
  counts: (hole: number, isPeg: boolean) => boolean,
): Int32Array {
  const table = new Int32Array(Math.ceil(types.length / 8) * 256);
  types.forEach((type, hole) => {
    for (let value = 0; value < 256; value++)
      if (counts(hole, ((value >> (hole & 7)) & 1) === 1))
        table[(hole >> 3) * 256 + value] += 1 << (8 * type);
  });
  return table;
}

/**
 * The fewest turns between a position and the target of its search space. Three facts bound them:
 *
 * - A turn must end in each hole that is empty before and full after.
 * - A turn must start in each corner, a hole that no jump passes over, that is full before and
 *   empty after.
 * - One turn takes at most one peg from each hole, and only some types can take a given type.
 */
export class PegTypes {
  // Tables that count the holes where a turn must end, those where one must start, and the pegs.
  private readonly ends: Int32Array;
  private readonly starts: Int32Array;
  private readonly pegs: Int32Array;
  /** For each type, the bit set of the types that can take it. */
  private readonly takers = new Int32Array(TYPES);
  /** For each type and each number of its pegs, the turns that it needs from its takers. */
  private readonly takingTurns = new Int32Array(TYPES * 256);

  constructor(space: SearchSpace) {
    const { tables, jumps, target } = space;
    const types = typesOf(space);
    const passed = new Set(jumps.map((jump) => tables.over[jump]));
    const isInTarget = (hole: number): boolean => !!target?.includes(hole);
    // Backwards, pegs and holes are swapped and time is reversed. The two cancel, so these still hold.
    this.ends = countTable(types, (hole, isPeg) => !isPeg && isInTarget(hole));
    this.starts = countTable(
      types,
      (hole, isPeg) => isPeg && !isInTarget(hole) && !passed.has(hole),
    );
    this.pegs = countTable(types, (_, isPeg) => isPeg);
    for (const jump of jumps)
      this.takers[types[tables.over[jump]]] |= 1 << types[tables.from[jump]];
    for (let type = 0; type < TYPES; type++) {
      const ofType = (holes: Iterable<number>): number =>
        [...holes].filter((hole) => types[hole] === type).length;
      const staying = target ? ofType(target) : 1;
      if (target) this.takingTurns.fill(TOO_FEW_PEGS, type * 256, type * 256 + staying);
      for (let pegs = staying + 1; pegs <= tables.holes; pegs++)
        this.takingTurns[type * 256 + pegs] = Math.ceil(
          (pegs - staying) / Math.max(ofType(passed), 1),
        );
    }
  }

  /**
   * Whether a position may be within `turns` of the target. If not, it is `far` when a longer
   * version of the turn that led to it might be, and otherwise `hopeless`. If the last peg may end
   * anywhere, a won position can be judged one turn away.
   */
  judge(position: Int32Array, turns: number): 'near' | 'far' | 'hopeless' {
    let ends = 0;
    let starts = 0;
    let pegs = 0;
    for (let byte = 0; byte < this.pegs.length >> 8; byte++) {
      const row = rowOf(position, 0, byte);
      ends += this.ends[row];
      starts += this.starts[row];
      pegs += this.pegs[row];
    }
    // A turn that goes on can fill only one more hole. The product sums the four bytes in the top one.
    if (Math.imul(ends, 0x01010101) >> 24 > turns + 1) return 'hopeless';
    // The turns that each of the four types must make.
    const a = Math.max(ends & 255, starts & 255);
    const b = Math.max((ends >> 8) & 255, (starts >> 8) & 255);
    const c = Math.max((ends >> 16) & 255, (starts >> 16) & 255);
    const d = Math.max(ends >> 24, starts >> 24);
    // Some type may need more turns from its takers than have been counted for them.
    let extra = 0;
    for (let type = 0; type < TYPES; type++, pegs >>= 8) {
      const needed = this.takingTurns[type * 256 + (pegs & 255)];
      if (needed === TOO_FEW_PEGS) return 'hopeless';
      const takers = this.takers[type];
      const counted =
        a * (takers & 1) + b * ((takers >> 1) & 1) + c * ((takers >> 2) & 1) + d * (takers >> 3);
      extra = Math.max(extra, needed - counted);
    }
    return a + b + c + d + extra > turns ? 'far' : 'near';
  }
}
