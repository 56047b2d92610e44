/**
 * Probing: before a long search, strikes out the jumps that can be no part of a win.
 * @module
 */
import type { Meter } from '../problem';
import type { Aimed } from '../route';
import { classesUnder, classOf } from './classes';
import { columnOf, dropOf, wholeWeights } from './pagoda';
import { Simplex } from './simplex';

/** About the multiplications that a pass is worth, for each position that goes on. */
const STEPS_PER_PLACE = 256;

/** The jumps that may be played between one start and the target. None, if they cannot be linked. */
function usableJumps(route: Aimed, start: number[], simplex: Simplex, meter: Meter): number[] {
  const { tables, target } = route;
  const { isOpen } = simplex;
  const change = new Int32Array(tables.holes);
  for (const hole of start) change[hole]++;
  for (const hole of target) change[hole]--;
  let jumps = [...route.jumps];
  isOpen.fill(false);
  for (const jump of jumps) isOpen[jump] = true;

  /** A pagoda that shows that the jumps cannot add up to `side`. */
  function refute(side: Int32Array): Int32Array | undefined {
    const rough = simplex.refute(side);
    if (!rough) return undefined;
    const weights = wholeWeights(rough);
    const isPagoda = jumps.every((jump) => !isOpen[jump] || dropOf(tables, weights, jump) >= 0);
    return isPagoda && sumOf(weights, side) < 0 ? weights : undefined;
  }

  for (
    let before = Infinity;
    jumps.length < before && !meter(0);
    jumps = jumps.filter((jump) => isOpen[jump])
  ) {
    before = jumps.length;
    const classes = classesUnder(tables, jumps);
    if (classOf(classes, start) !== classOf(classes, target) || refute(change)) return [];
    const played = new Set<number>();
    for (const jump of jumps) {
      if (played.has(jump) || meter(0)) continue;
      const rest = change.slice();
      rest[tables.from[jump]]--;
      rest[tables.over[jump]]--;
      rest[tables.to[jump]]++;
      if (refute(rest)) isOpen[jump] = false;
      else simplex.basis.forEach((other, row) => simplex.amounts[row] > 0.999 && played.add(other));
    }
  }
  return jumps;
}

function sumOf(weights: Int32Array, side: Int32Array): number {
  return side.reduce((sum, count, hole) => sum + count * weights[hole], 0);
}

/** Whether probing would take less time than the pass of this width that it is to speed up. */
export function isWorthProbing({ starts, tables, length }: Aimed, width: number): boolean {
  return starts.length * tables.jumps * tables.holes ** 2 < STEPS_PER_PLACE * width * length;
}

/** The route without the starts and the jumps that are proved useless. */
export function probed(route: Aimed, meter: Meter): Aimed {
  const simplex = new Simplex(route.tables.holes, meter);
  for (const jump of route.tables.everyJump) simplex.add(columnOf(route.tables, jump));
  const usable = route.starts.map(({ pegs }) => usableJumps(route, pegs, simplex, meter));
  const starts = route.starts.filter((_, index) => usable[index].length);
  return { ...route, starts, jumps: [...new Set(usable.flat())] };
}
