/**
 * Makes grids for young pupils: each has a solution in which no number is above a limit.
 * @module
 */
import { pick, type Random } from '../../../core/random';
import type { Position } from '../../../core/rules';
import { type Band, sampleInBand } from '../../../core/sampling';
import { SQUARES } from '../grid';
import { tilePuzzle, type TilePuzzle } from '../puzzle';
import { explore, winsWithin } from '../search';
import { dealGrid, gridEndingOn } from './candidates';

/** Every grid drawn is searched, so these limits are lower than for other puzzles. Seeds depend on them. */
const LIMITS = { draws: 600, candidates: 20 };
const TARGET_LIMITS = { draws: 100, candidates: 10 };
const MAX_TRIES_BACKWARDS = 300;

/** What a grid must be like. */
export interface BoundedOptions {
  /** No number of the solution is above this. */
  most: number;
  /** No number of the grid is above this. */
  largest: number;
  /** The grid must end on this. */
  target?: number;
  /** Without `target`, the grid gets one of its own. */
  targets?: boolean;
}

/** A grid for a target is built backwards from it, unless there are too few numbers for that. */
function drawGrid(largest: number, random: Random, target?: number): Position | undefined {
  if (!target || largest < SQUARES.length) return dealGrid(largest, random);
  let grid;
  for (let tries = 0; !grid && tries < MAX_TRIES_BACKWARDS; tries++)
    grid = gridEndingOn(target, largest, random);
  return grid;
}

/** A puzzle in the band, or near it. Grids whose solution need not multiply or divide by 1 are preferred. */
export function boundedPuzzle(
  band: Band,
  options: BoundedOptions,
  random: Random,
): TilePuzzle | undefined {
  const { most, target, targets } = options;
  if (target && target > most) return undefined;
  const largest = Math.min(options.largest, most);
  const sample = (maxByOne: number): TilePuzzle | undefined =>
    sampleInBand(band, target ? TARGET_LIMITS : LIMITS, () => {
      const grid = drawGrid(largest, random, target);
      if (!grid) return undefined;
      const finals = [...winsWithin(grid, most, maxByOne).keys()].sort((a, b) => a - b);
      if (target ? !finals.includes(target) : !finals.length) return undefined;
      const goal = target ?? (targets ? pick(random, finals) : undefined);
      return { value: tilePuzzle(grid, goal), chance: explore(grid, goal).chance };
    });
  return sample(0) ?? sample(Infinity);
}
