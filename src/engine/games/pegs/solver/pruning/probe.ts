/**
 * Probing, as in integer programming: before a long search, assume that a jump is played, and
 * remove it if the rest of the linear programme is then infeasible.
 * @module
 */
import type { TargetedSpace } from '../search-space';
import type { WorkCounter } from '../work';
import {
  columnOf,
  integerWeights,
  surplusOf,
  surplusWeight,
  surplusWithout,
  weightLoss,
} from './pagoda';
import { classesUnder, classOf } from './position-class';
import { Simplex } from './simplex';

/** About how many multiplications take as long as one kept position of a beam search. */
const STEPS_PER_BEAM_POSITION = 256;

/** The jumps that a line from `start` to the target could use. Empty if there is no such line. */
function usableJumps(
  space: TargetedSpace,
  start: number[],
  simplex: Simplex,
  countWork: WorkCounter,
): number[] {
  const { tables, target } = space;
  const { isEnabled } = simplex;
  const surplus = surplusOf(tables, start, target);
  let jumps = [...space.jumps];
  isEnabled.fill(false);
  for (const jump of jumps) isEnabled[jump] = true;

  /** A pagoda function which proves that the enabled jumps cannot add up to `rhs`. */
  function findPagoda(rhs: Int32Array): Int32Array | undefined {
    const certificate = simplex.findCertificate(rhs);
    if (!certificate) return undefined;
    const weights = integerWeights(certificate);
    const isPagoda = jumps.every(
      (jump) => !isEnabled[jump] || weightLoss(tables, weights, jump) >= 0,
    );
    return isPagoda && surplusWeight(weights, rhs) < 0 ? weights : undefined;
  }

  // Removing one jump can rule out others, so repeat until none is removed.
  let before = Infinity;
  while (jumps.length < before && !countWork(0)) {
    before = jumps.length;
    const classes = classesUnder(tables, jumps);
    if (classOf(classes, start) !== classOf(classes, target) || findPagoda(surplus)) return [];
    const played = new Set<number>();
    for (const jump of jumps) {
      if (played.has(jump) || countWork(0)) continue;
      if (findPagoda(surplusWithout(tables, surplus, jump))) isEnabled[jump] = false;
      else
        simplex.basis.columns.forEach(
          (other, row) => simplex.basis.amounts[row] > 0.999 && played.add(other),
        );
    }
    jumps = jumps.filter((jump) => isEnabled[jump]);
  }
  return jumps;
}

/** Whether probing is likely to take less time than a beam search of this width. */
export function isWorthProbing({ starts, tables, length }: TargetedSpace, width: number): boolean {
  const probingSteps = starts.length * tables.jumps * tables.holes ** 2;
  return probingSteps < STEPS_PER_BEAM_POSITION * width * length;
}

/** The space without the starts and jumps that probing proves to be in no win. */
export function probe(space: TargetedSpace, countWork: WorkCounter): TargetedSpace {
  const simplex = new Simplex(space.tables.holes, countWork);
  for (const jump of space.tables.allJumps) simplex.add(columnOf(space.tables, jump));
  const usable = space.starts.map(({ pegs }) => usableJumps(space, pegs, simplex, countWork));
  const starts = space.starts.filter((_, index) => usable[index].length);
  return { ...space, starts, jumps: [...new Set(usable.flat())] };
}
