import { playMoves } from '../../src/engine/core/line';
import { parseGrid } from '../../src/engine/games/tiles/address';
import { generateTiles } from '../../src/engine/games/tiles/generator/generate';
import { tileRules } from '../../src/engine/games/tiles/rules';
import { solveGrid } from '../../src/engine/games/tiles/search';
import { puzzle } from '../support/fixtures';
import { inWords } from '../support/words';

const rules = tileRules();

/** Visits every reachable position by the rules alone. */
function survey(start) {
  const seen = new Map();
  const finals = new Set();
  function wins(position) {
    const key = position.join();
    if (rules.isWon(position)) finals.add(position[4]);
    if (!seen.has(key)) {
      const below = rules.moves(position).map((move) => wins(rules.apply(position, move).value));
      seen.set(
        key,
        below.reduce((sum, count) => sum + count, +rules.isWon(position)),
      );
    }
    return seen.get(key);
  }
  return { wins: wins(start), seen, finals: [...finals].sort((a, b) => a - b) };
}

test.each([
  ['1', 12_153, 9417, 37, 1, 490],
  ['2', 6252, 4084, 13, 4, 171],
  ['3', 5389, 406, 3, 7, 11],
  ['4', 9911, 4684, 20, 4, 63],
  ['example', 4369, 70, 1, 3, 3],
])('grid %s matches the reference counts', (config, reachable, sequences, count, least, most) => {
  const { start } = puzzle(`tiles?config=${config}`);
  const { wins, seen, finals } = survey(start);
  expect([seen.size, wins]).toEqual([reachable, sequences]);
  expect([finals.length, finals[0], finals.at(-1)]).toEqual([count, least, most]);
  expect(solveGrid(start).finals).toEqual(finals);

  const wrong = [...seen].filter(([key, ways]) => {
    const position = key.split(',').map(Number);
    const { verdict, line } = solveGrid(position);
    const end = playMoves(rules, position, line).value.positions.at(-1);
    return ways ? verdict !== 'winnable' || !rules.isWon(end) : verdict !== 'lost';
  });
  expect(wrong).toEqual([]);
});

test('the odd grids of the reference', () => {
  expect(solveGrid(puzzle('tiles?grid=123457968').start).verdict).toBe('lost');
  expect(survey(puzzle('tiles?grid=148263759').start).wins).toBe(1);
  const values = [...survey(Array(9).fill(99)).seen.keys()].flatMap((key) => key.split(','));
  expect(values.reduce((most, value) => Math.max(most, value), 0)).toBe(93_216_045_661_497);
});

describe('moves', () => {
  const grid = [3, 6, 4, 1, 7, 9, 2, 5, 8];

  test.each([
    [4, 5, 8],
    [3, 2, 2],
    [8, 5, 35],
    [4, 7, 2],
  ])('square %i onto %i gives %i', (from, to, result) => {
    expect(rules.apply(grid, { from, to }).value).toEqual(
      grid.with(from - 1, 0).with(to - 1, result),
    );
  });

  test.each([
    [grid, 2, 1, '3 − 6 would not be positive'],
    [grid.with(0, 6), 2, 1, '6 − 6 would not be positive'],
    [grid, 2, 5, '7 ÷ 6 does not divide evenly'],
    [grid.with(1, 0), 1, 2, 'no tile there'],
    [grid.with(1, 0), 2, 3, 'no tile there'],
    [grid.with(1, 0), 1, 3, 'next to it'],
    [grid, 3, 4, 'next to it'],
    [grid, 1, 5, 'next to it'],
    [grid, 1, 0, 'no tile there'],
  ])('in %j, %i onto %i is refused', (position, from, to, reason) => {
    expect(inWords(rules.apply(position, { from, to }).reason)).toContain(reason);
  });
});

describe('typed grids', () => {
  test.each([
    ...['3,6,4,1,7,9,2,5,8', '3 6 4 / 1 7 9 / 2 5 8', '364/179/258', '364179258', ' 364 179 258.'],
    ...[
      '3, 6, 4; 1, 7, 9; 2, 5, 8',
      '3\t6\t4\r\n1\t7\t9\r\n2\t5\t8',
      '364–179–258',
      '364 - 179 - 258',
    ],
    ...['[[3,6,4],[1,7,9],[2,5,8]]', '３６４／１７９／２５８'],
  ])('%j is the example', (text) => {
    expect(parseGrid(text).value).toEqual([3, 6, 4, 1, 7, 9, 2, 5, 8]);
  });

  test.each([
    ['', 'has 0 values'],
    ['1,2,3,4,5,6,7,8', 'has 8 values'],
    ['364/179/25', 'has 3 values (8 digits)'],
    ['1,2,3,4,5,6,7,8,100', '“100” is out of range'],
    ['123456780', '“0” is out of range'],
    ['1,2,3,4,5,6,7,8,-9', '“-9” is not a whole number'],
    ['1,2,3,4,5,6,7,8,1.5', '“1.5” is not a whole number'],
  ])('%j is refused', (text, reason) => {
    expect(inWords(parseGrid(text).reason)).toContain(reason);
  });
});

test.each([
  [{}, { most: 20 }, '2,8,6,3,5,7,4,9,1'],
  [{}, { most: 20, targets: true }, '8,9,7,5,1,4,2,6,3&target=1'],
  [{ target: 24 }, { most: 50 }, '2,2,3,4,5,9,4,7,1&target=24'],
])('a seed keeps its grid for %j with %j', (like, options, grid) => {
  expect(generateTiles(like, 'easy', 'a', options).value.key).toBe(`tiles?grid=${grid}`);
});
