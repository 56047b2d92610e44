/**
 * Generates tile puzzles from seeds.
 * @module
 */
import type { Position } from '../../src/engine/core/rules';
import { seeded } from '../../src/engine/core/random';
import { dealGrid } from '../../src/engine/games/tiles/generator/candidates';
import { tilePuzzle, type TilePuzzle } from '../../src/engine/games/tiles/puzzle';
import { explore } from '../../src/engine/games/tiles/search';
import { interpolate, type Choice } from './choice';

/** The parameters of a pack of tile puzzles. */
export interface GridRecipe {
  count: number;
  /** The largest number on the first grid and on the last. */
  largest: [number, number];
  /**
   * Random play should win one game in 2^rarity. The pair is for the first grid and the last. If it
   * is omitted, the first winnable grid is taken.
   */
  rarity?: [number, number];
  /** Makes a puzzle from a grid, or returns `undefined` to reject the grid. */
  make?(grid: Position): TilePuzzle | undefined;
}

/** Sets a multiple of ten as the target, if the grid can also end on other values. */
export function roundTarget(grid: Position): TilePuzzle | undefined {
  const { finals } = explore(grid);
  const round = finals.filter((value) => value % 10 === 0 && value >= 20 && value <= 200);
  return finals.length > 3 && round.length ? tilePuzzle(grid, round[round.length - 1]) : undefined;
}

/** Sets the highest value that the grid can end on as the target. */
export function highestTarget(grid: Position): TilePuzzle | undefined {
  const { finals } = explore(grid);
  const highest = finals[finals.length - 1];
  const isSuitable = finals.length > 3 && highest >= 50 && highest < 2000;
  return isSuitable ? tilePuzzle(grid, highest) : undefined;
}

/** Accepts a grid only if exactly one sequence of moves wins it. */
export function uniqueSolution(grid: Position): TilePuzzle | undefined {
  const { ways } = explore(grid, undefined, 2);
  return [...ways.values()].join() === '1' ? tilePuzzle(grid) : undefined;
}

const MAX_DEALS = 150;

/** For each place in the pack, picks the random grid that is closest to the wanted rarity. */
export function grids(seed: string, { count, largest, rarity, make }: GridRecipe): Choice[] {
  return Array.from({ length: count }, (_, index) => {
    const random = seeded(`${seed} ${index}`);
    let best: { puzzle?: TilePuzzle; distance: number } = { distance: Infinity };
    for (let dealt = 0; !best.puzzle || (dealt < MAX_DEALS && best.distance > 0.25); dealt++) {
      const grid = dealGrid(Math.round(interpolate(largest, index, count)), random);
      const puzzle = make ? make(grid) : tilePuzzle(grid);
      const chance = puzzle && explore(grid, puzzle.target).chance;
      if (!chance) continue;
      const distance = rarity ? Math.abs(Math.log2(chance) + interpolate(rarity, index, count)) : 0;
      if (distance < best.distance) best = { puzzle, distance };
    }
    return { puzzle: best.puzzle };
  });
}
