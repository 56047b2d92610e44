/**
 * Finds tile puzzles, from seeds.
 * @module
 */
import type { Position } from '../../src/engine/core/rules';
import { seeded } from '../../src/engine/core/random';
import { dealGrid } from '../../src/engine/games/tiles/generator/candidates';
import { tilePuzzle, type TilePuzzle } from '../../src/engine/games/tiles/puzzle';
import { explore } from '../../src/engine/games/tiles/search';
import { along, type Choice } from './choice';

/** What a pack of grids is made from. */
export interface Recipe {
  count: number;
  /** The largest number on the first grid and on the last. */
  largest: [number, number];
  /** Random play wins one game in 2 to the power of this, on the first grid and on the last. Without it the first deal is taken. */
  rarity?: [number, number];
  /** Makes a puzzle of a grid, or passes it over. */
  make?(grid: Position): TilePuzzle | undefined;
}

/** A round target, on a grid that can end on other values too. */
export function roundTarget(grid: Position): TilePuzzle | undefined {
  const { finals } = explore(grid);
  const round = finals.filter((value) => value % 10 === 0 && value >= 20 && value <= 200);
  return finals.length > 3 && round.length ? tilePuzzle(grid, round[round.length - 1]) : undefined;
}

/** The highest value that the grid can end on. */
export function summit(grid: Position): TilePuzzle | undefined {
  const { finals } = explore(grid);
  const highest = finals[finals.length - 1];
  const isWorthy = finals.length > 3 && highest >= 50 && highest < 2000;
  return isWorthy ? tilePuzzle(grid, highest) : undefined;
}

/** A grid that one sequence of moves wins, and no other. */
export function oneWay(grid: Position): TilePuzzle | undefined {
  const { ways } = explore(grid, undefined, 2);
  return [...ways.values()].join() === '1' ? tilePuzzle(grid) : undefined;
}

const MAX_DEALS = 150;

/** For each place in the pack, the deal that comes nearest to its rarity. */
export function grids(seed: string, { count, largest, rarity, make }: Recipe): Choice[] {
  return Array.from({ length: count }, (_, index) => {
    const random = seeded(`${seed} ${index}`);
    let best: { puzzle?: TilePuzzle; miss: number } = { miss: Infinity };
    for (let dealt = 0; !best.puzzle || (dealt < MAX_DEALS && best.miss > 0.25); dealt++) {
      const grid = dealGrid(Math.round(along(largest, index, count)), random);
      const puzzle = make ? make(grid) : tilePuzzle(grid);
      const chance = puzzle && explore(grid, puzzle.target).chance;
      if (!chance) continue;
      const miss = rarity ? Math.abs(Math.log2(chance) + along(rarity, index, count)) : 0;
      if (miss < best.miss) best = { puzzle, miss };
    }
    return { puzzle: best.puzzle };
  });
}
