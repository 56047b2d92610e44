/**
 * Generates the pack of grids with two to eight tiles, for a child who has just met the four operations.
 * @module
 */
import { seeded } from '../../src/engine/core/random';
import type { Position } from '../../src/engine/core/rules';
import { CENTRE_SQUARE, SLIDES, SQUARES } from '../../src/engine/games/tiles/grid';
import { tilePuzzle } from '../../src/engine/games/tiles/puzzle';
import { explore, winsWithin } from '../../src/engine/games/tiles/search';
import { type Choice, patternKey } from './choice';

/** For each puzzle: its number of tiles, and how many random games it should take to win one. */
const PLAN = [
  [2, 1],
  [2, 1],
  [3, 1],
  [3, 1],
  [3, 2],
  [3, 2],
  [4, 2],
  [4, 2],
  [4, 3],
  [5, 3],
  [5, 4],
  [5, 5],
  [6, 6],
  [6, 7],
  [6, 9],
  [7, 11],
  [7, 13],
  [7, 16],
  [8, 20],
  [8, 25],
];

const LARGEST_TILE = 9;
/** Every grid can be won with no result above this, and without multiplying or dividing by 1. */
const HIGHEST_RESULT = 20;
const DEALS = 1000;

/** A grid whose tiles are all joined to the centre. */
function dealSmallGrid(tiles: number, random: (below: number) => number): Position {
  const squares = new Set([CENTRE_SQUARE]);
  while (squares.size < tiles) {
    const { from, to } = SLIDES[random(SLIDES.length)];
    if (squares.has(from)) squares.add(to);
  }
  return SQUARES.map((square) => (squares.has(square) ? 1 + random(LARGEST_TILE) : 0));
}

/** For each line of the plan, the first of the dealt grids that comes nearest to it. */
export function smallGrids(seed: string): Choice[] {
  const used = new Set<string>();
  return PLAN.map(([tiles, games], index) => {
    const random = seeded(`${seed} ${index}`);
    const [{ puzzle }] = Array.from({ length: DEALS }, () => dealSmallGrid(tiles, random))
      .filter((grid) => winsWithin(grid, HIGHEST_RESULT, 0).size)
      .map((grid) => ({
        puzzle: tilePuzzle(grid),
        distance: Math.abs(1 / explore(grid).chance - games),
      }))
      .filter((each) => !used.has(patternKey(each.puzzle)))
      .sort((a, b) => a.distance - b.distance);
    used.add(patternKey(puzzle));
    return { puzzle };
  });
}
