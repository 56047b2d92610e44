/**
 * Makes a tile puzzle of a given grade, measured as the packs are.
 * @module
 */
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

/** A puzzle of this grade that can be won, or else the nearest one that was found. */
export function gradedTiles(wanted: number, seed: string): GradedPuzzle<TilePuzzle> {
  const random = seeded(`graded ${wanted} ${seed}`);
  const hasTarget = wanted >= ALL_TARGETS || (wanted >= SOME_TARGETS && !random(2));
  let best: GradedPuzzle<TilePuzzle> | undefined;
  for (let measured = 0; !best || (best.grade !== wanted && measured < MAX_CANDIDATES);) {
    const grid = dealGrid(LARGEST[wanted - 1], random);
    const { chance, finals } = explore(grid);
    const targets = finals.filter((value) => value <= MAX_TARGET);
    if (!targets.length) continue;
    measured++;
    const target = hasTarget ? pick(random, targets) : undefined;
    const grade = tileGrade(target ? explore(grid, target).chance : chance);
    if (!best || Math.abs(grade - wanted) < Math.abs(best.grade - wanted))
      best = { puzzle: tilePuzzle(grid, target), grade };
  }
  return best;
}
