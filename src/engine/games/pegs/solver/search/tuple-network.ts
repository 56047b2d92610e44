/**
 * An n-tuple network: a position's score is a sum over overlapping windows of the board, each of
 * which looks up its pattern of pegs in a table of learned weights.
 * @module
 */
import type { Board } from '../../board/board';
import { bitboardOf, lowestBit, tablesOf } from '../bitboard';
import { patternOf } from '../pruning/partition';
import type { Scorer } from './scorer';

/**
 * Strips along the top edge, which the board's symmetries carry to the others, and squares
 * everywhere. The larger comes first, so that each table begins at a multiple of its size.
 */
const SHAPES = [
  { columns: 5, rows: 2, isTopOnly: true },
  { columns: 3, rows: 3, isTopOnly: false },
];

/** Some holes, and where their table begins among the weights. */
interface Window {
  holes: number[];
  table: number;
}

/** Every window that fits in the board's bounds. Symmetric windows share a table. */
function windowsOf({ holes, holeAt, symmetries }: Board): { windows: Window[]; size: number } {
  const windows = new Map<string, Window>();
  const keyOf = (window: number[]): string => window.toSorted().join();
  const width = Math.max(...holes.map(({ column }) => column)) + 1;
  const height = holes[holes.length - 1].row + 1;
  let size = 0;
  for (const { columns, rows, isTopOnly } of SHAPES) {
    for (let top = 0; top <= (isTopOnly ? 0 : height - rows); top++) {
      for (let left = 0; left <= width - columns; left++) {
        const window = Array.from(
          { length: columns * rows },
          (_, at) => holeAt(left + (at % columns), top + Math.floor(at / columns)) - 1,
        ).filter((hole) => hole >= 0);
        if (windows.has(keyOf(window))) continue;
        for (const symmetry of symmetries) {
          const image = window.map((hole) => symmetry[hole]);
          windows.set(keyOf(image), { holes: image, table: size });
        }
        size += 2 ** (columns * rows);
      }
    }
  }
  return { windows: [...windows.values()], size };
}

/** The windows that hold any of these holes, as `[window, bits of those holes, window, ...]`. */
function overlapsOf(windows: Window[], holes: number[]): Int32Array {
  return Int32Array.from(
    windows.flatMap((window, index) => {
      const bits = patternOf(window.holes, holes);
      return bits ? [index, bits] : [];
    }),
  );
}

/** Scores positions of one board. Its weights start at zero. */
export class TupleNetwork implements Scorer {
  readonly weights: Float32Array;
  /** For each window, the index of the weight of the parent's pattern. */
  readonly active: Int32Array;
  private readonly parent: Int32Array;
  private readonly byHole: Int32Array[];
  private readonly byJump: Int32Array[];

  constructor(board: Board) {
    const { from, over, to, allJumps, words } = tablesOf(board);
    const { windows, size } = windowsOf(board);
    this.weights = new Float32Array(size);
    this.active = Int32Array.from(windows, ({ table }) => table);
    this.parent = new Int32Array(words);
    this.byHole = board.holes.map((_, hole) => overlapsOf(windows, [hole]));
    this.byJump = allJumps.map((jump) => overlapsOf(windows, [from[jump], over[jump], to[jump]]));
  }

  /** The parent's score. */
  score(): number {
    const { active, weights } = this;
    let sum = 0;
    for (let window = 0; window < active.length; window++) sum += weights[active[window]];
    return sum;
  }

  total(pegs: readonly number[]): number {
    this.setParent(bitboardOf(pegs), 0);
    return this.score();
  }

  /** Successive parents are much alike, so only the holes that differ are visited. */
  setParent(store: Int32Array, at: number): void {
    const { parent, active, byHole } = this;
    for (let word = 0; word < parent.length; word++) {
      for (let bits = parent[word] ^ store[at + word]; bits; bits &= bits - 1) {
        const overlaps = byHole[32 * word + lowestBit(bits)];
        for (let k = 0; k < overlaps.length; k += 2) active[overlaps[k]] ^= overlaps[k + 1];
      }
      parent[word] = store[at + word];
    }
  }

  change(jump: number): number {
    const { active, weights } = this;
    const overlaps = this.byJump[jump];
    let sum = 0;
    for (let k = 0; k < overlaps.length; k += 2) {
      const index = active[overlaps[k]];
      sum += weights[index ^ overlaps[k + 1]] - weights[index];
    }
    return sum;
  }
}
