/**
 * Draws random grids. Seeds must keep their puzzles, so the order in which random numbers are drawn
 * here is fixed.
 * @module
 */
import type { Position } from '../../../core/rules';
import { pick, type Random } from '../../../core/random';
import { CENTRE_SQUARE, SLIDES, SQUARES } from '../grid';

/** Nine numbers from 1 to `largest`, with as few repeats as that allows. */
export function dealGrid(largest: number, random: Random): Position {
  const length = largest * Math.ceil(SQUARES.length / largest);
  const unused = Array.from({ length }, (_, index) => (index % largest) + 1);
  return SQUARES.map(() => unused.splice(random(unused.length), 1)[0]);
}

/** The fewest different numbers that a grid may have. */
const MIN_DISTINCT_VALUES = 7;

/** Tries for a grid that can end on `target`, by taking moves back from the end. */
export function gridEndingOn(
  target: number,
  largest: number,
  random: Random,
): Position | undefined {
  const grid: number[] = SQUARES.map((square) => (square === CENTRE_SQUARE ? target : 0));
  while (grid.includes(0)) {
    const open = SLIDES.filter(({ from, to }) => !grid[from - 1] && grid[to - 1]);
    const { from, to, direction } = pick(random, open);
    const result = grid[to - 1];
    let mover = random(largest) + 1;
    if (direction.name === 'up') while (result % mover) mover--;
    if (direction.name === 'right') mover = Math.min(mover, result - 1);
    if (!mover) return undefined;
    grid[from - 1] = mover;
    grid[to - 1] = {
      left: result + mover,
      right: result - mover,
      up: result / mover,
      down: result * mover,
    }[direction.name];
  }
  return Math.max(...grid) <= largest && new Set(grid).size >= MIN_DISTINCT_VALUES
    ? grid
    : undefined;
}
