import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { puzzleAt } from '../../src/engine/address';

export const BERGHOLT =
  '19-17 30-18 27-25 24-26 22-24 31-23 16-28 33-31-23 11-25 3-11 4-16-28-30-18-6 13-27-25-23 ' +
  '7-9 10-8 21-7-9 1-3-11 12-10-8-22-24-10 5-17';

/** The shortest dead end of the central game. */
export const DEAD_END = '5-17 24-10 15-17 18-16 20-18 32-24';

/** The worked tile example: the square, its direction, the move's name and its result. */
export const EXAMPLE = [
  [1, 'right', '3 Right', 9],
  [7, 'up', '2 Up', 2],
  [4, 'right', '2 Right', 9],
  [8, 'up', '5 Up', 45],
  [9, 'up', '8 Up', 72],
  [3, 'down', '4 Down', 18],
  [6, 'left', '18 Left', 27],
  [2, 'down', '9 Down', 3],
];

/** Turns as single jumps, read without the product's parser. */
export const jumpsOf = (text) =>
  text.split(' ').flatMap((turn) => {
    const holes = turn.split('-').map(Number);
    return holes.slice(1).map((to, at) => ({ from: holes[at], to }));
  });

export const nameOf = ({ from, to }) => `${from}-${to}`;

export const vectors = (name) =>
  readFileSync(join(__dirname, `../vectors/pegs-${name}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The puzzle at an address such as `pegs?board=french`. */
export const puzzle = puzzleAt;

/** A search that ends by count, so that it is the same on every machine. */
export const byBudget = (depth, positions = 3_000_000) => ({
  depth,
  spent: (visited) => visited > positions,
});

export const SEEDED = { seed: 20_270_101 };
