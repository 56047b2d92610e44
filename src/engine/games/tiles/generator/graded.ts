/**
 * Makes a tile puzzle of a given grade, measured as the packs are.
 * @module
 */
import { GRADES } from '../../../core/puzzle';
import { pick, seeded } from '../../../core/random';
import type { GradedPuzzle } from '../../../core/solver';
import { tilePuzzle, type TilePuzzle } from '../puzzle';
import { explore } from '../search';
import { dealGrid } from './candidates';
import { tileGrade } from './generate';

/** The largest number on a tile at each grade, from 1. */
const LARGEST = [3, 4, 6, 9, 9, 9, 12, 12, 12, 12];

/** Half of the puzzles from the first of these grades have a target, and all from the second. */
const SOME_TARGETS = 5;
const ALL_TARGETS = 8;
const MAX_TARGET = 999;

const MAX_CANDIDATES = 150;

/** A puzzle's grade, if it can be won. */
export function measureTileGrade({ start, target }: TilePuzzle): number | undefined {
  const { chance } = explore(start, target);
  return chance ? tileGrade(chance) : undefined;
}

/** A puzzle of this grade that can be won, or else the nearest one that was found. */
export function gradedTiles(wanted: number, seed: string): GradedPuzzle<TilePuzzle> {
  const random = seeded(`graded ${wanted} ${seed}`);
  const hasTarget = wanted >= ALL_TARGETS || (wanted >= SOME_TARGETS && !random(2));
  let best: GradedPuzzle<TilePuzzle> | undefined;
  for (let measured = 0; !best || (best.grade !== wanted && measured < MAX_CANDIDATES);) {
    const grid = dealGrid(LARGEST[wanted - 1], random);
    const { chance, finals, ways } = explore(grid);
    const targets = finals.filter((value) => value <= MAX_TARGET);
    if (!targets.length) continue;
    measured++;
    // Only a target with very few solutions reaches the top grade.
    const [rarest] = targets.sort((a, b) => (ways.get(a) ?? 0) - (ways.get(b) ?? 0));
    const choices = wanted === GRADES.max ? [rarest] : targets;
    const target = hasTarget ? pick(random, choices) : undefined;
    const grade = tileGrade(target ? explore(grid, target).chance : chance);
    if (!best || Math.abs(grade - wanted) < Math.abs(best.grade - wanted))
      best = { puzzle: tilePuzzle(grid, target), grade };
  }
  return best;
}
