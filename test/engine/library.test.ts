import { CATALOGUE } from '../../src/engine/catalogue';
import { addWin, dailyPuzzle, streakOn } from '../../src/engine/daily';
import { LEVELS } from '../../src/engine/game';
import { GAMES } from '../../src/engine/games';
import { chanceOfWinning, generate } from '../../src/engine/generator';
import { walk } from '../../src/engine/line';
import { BOARDS } from '../../src/engine/pegs/boards';
import { seeded } from '../../src/engine/random';
import { byBudget, puzzle } from '../support/fixtures';

function isWonBySolution({ rules, start }) {
  const { line } = rules.solve(start, byBudget('verdict'));
  return rules.isWon(walk(rules, start, line).value.positions.at(-1));
}

describe('the catalogue', () => {
  test.each(CATALOGUE)('$puzzle.name is won by its solution', (listing) => {
    expect(isWonBySolution(listing.puzzle)).toBe(true);
  });

  test.each(BOARDS.slice(0, 3))('lists each winnable vacancy of $id once', (board) => {
    board.holes.forEach((_, index) => {
      const images = new Set(board.symmetries.map((image) => image[index] + 1));
      const { rules, start } = puzzle(`pegs?board=${board.id}&empty=${index + 1}`);
      const listed = board.starts.filter((hole) => images.has(hole)).length;
      expect([listed, rules.solve(start, byBudget('verdict')).verdict]).toEqual(
        listed ? [1, 'winnable'] : [0, 'lost'],
      );
    });
  });
});

describe('generated puzzles', () => {
  const boards = GAMES.flatMap((game) =>
    game.boards.map(({ id }) => game.puzzle({ board: id }).value),
  );

  test.each(boards)('on $rules.id can all be won, and get harder by level', (like) => {
    const [easy, medium, hard] = LEVELS.map((level) => {
      const made = Array.from({ length: 10 }, (_, seed) => generate(like, level, `${seed}`));
      expect(made.filter(isWonBySolution)).toHaveLength(10);
      expect(new Set(made.map(({ query }) => query)).size).toBeGreaterThan(5);
      return made.reduce((sum, each) => sum + chanceOfWinning(each, 1500, seeded('test')), 0);
    });
    expect(easy).toBeGreaterThan(1.5 * medium);
    expect(medium).toBeGreaterThan(1.5 * hard);
  });

  test.each([
    ['pegs?level=easy&seed=oak', 'board=english&pegs=8,15,21,22,28,29,33&level=easy'],
    [
      'pegs?board=triangle&level=medium&seed=oak',
      'board=triangle&pegs=3,5,6,7,8,10,11,12,14&level=medium',
    ],
    [
      'pegs?board=wiegleb&level=hard&seed=oak',
      'board=wiegleb&pegs=6,9,14,16,17,18,23,24,25,32,35,37,38,41,42,44,45&level=hard',
    ],
    ['tiles?level=hard&seed=oak', 'grid=6,9,1,2,8,4,5,3,7&level=hard'],
    ['pegs?daily=2027-01-01', 'board=wiegleb&pegs=14,23,31,33,38,39,43,44,45&daily=2027-01-01'],
    ['tiles?daily=2027-01-01', 'grid=5,2,4,1,3,8,7,9,6&daily=2027-01-01'],
  ])('%s is always %s', (address, query) => {
    expect(puzzle(address).query).toBe(query);
  });

  test('a week of dailies differ, and can be won', () => {
    const week = GAMES.flatMap((game) =>
      [1, 2, 3, 4, 5, 6, 7].map((day) => dailyPuzzle(game, `2027-02-0${day}`)),
    );
    expect(new Set(week.map(({ start }) => start.join())).size).toBe(14);
    expect(week.filter(isWonBySolution)).toHaveLength(14);
  });
});

test.each([
  [[], 10, 0],
  [[8, 9, 10], 10, 3],
  [[8, 9, 9], 10, 2],
  [[7, 8], 10, 2],
  [[6, 7], 10, 0],
  [[7, 8, 10], 10, 1],
  [[7, 8, 10, 9], 10, 4],
  [[1, 2, 5, 8, 10, 9], 11, 3],
])('wins on days %j make, on day %i, a streak of %i', (days, today, streak) => {
  const date = (day) => `2027-03-${String(day).padStart(2, '0')}`;
  expect(streakOn(days.map(date).reduce(addWin, []), date(today))).toBe(streak);
});
