import fc from 'fast-check';
import { readAddress } from '../../src/engine/address';
import { dateOf, DAY_MS, dayOf } from '../../src/engine/core/dates';
import { playMoves } from '../../src/engine/core/line';
import { addressOf, LEVELS } from '../../src/engine/core/puzzle';
import { seeded } from '../../src/engine/core/random';
import {
  addDay,
  hasDay,
  isInTime,
  mergeRuns,
  currentStreak,
} from '../../src/engine/library/daily/streak';
import { BACKENDS } from '../../src/engine/games';
import { boardOf, LATTICES, withVacancy } from '../../src/engine/games/pegs/board/board';
import { chanceOfWinning } from '../../src/engine/games/pegs/generator/candidates';
import { dailyPegs, pegPuzzleOn } from '../../src/engine/games/pegs/generator/daily';
import { measureDifficulty, pegGrade } from '../../src/engine/games/pegs/generator/difficulty';
import { pegPuzzle } from '../../src/engine/games/pegs/puzzle';
import { SOLVERS } from '../../src/engine/games/solvers';
import { tileGrade, tilePuzzleOn } from '../../src/engine/games/tiles/generator/generate';
import { explore } from '../../src/engine/games/tiles/search';
import dailies from '../samples/daily-puzzles.json';
import released from '../samples/released-puzzles.json';
import { byBudget, puzzle, SEEDED } from '../support/fixtures';

const generate = (like, level, seed, options = {}) =>
  SOLVERS[like.game].generate(like, level, seed, options);
const puzzleOn = (game, date) => (game === 'pegs' ? pegPuzzleOn(date) : tilePuzzleOn(date));

function canBeWon(each) {
  const { game, start, rules } = each;
  const { line } = SOLVERS[game].solve(each, start, byBudget('verdict'));
  return line.length > 1 && rules.isWon(playMoves(rules, start, line).value.positions.at(-1));
}

/** The puzzle that an address orders, without labels. */
function made(address) {
  const [game, query] = address.split('?');
  const params = Object.fromEntries(new URLSearchParams(query));
  const { daily, like, level, seed } = readAddress(BACKENDS[game], params).value;
  return daily ? puzzleOn(game, daily) : generate(like, level, seed).value;
}

test('every seed and date of the first release keeps its puzzle', () => {
  for (const [order, address] of Object.entries(released.made)) {
    expect([order, made(order).key]).toEqual([order, puzzle(address).key]);
  }
});

describe('the generator', () => {
  test('makes a winnable puzzle for any shape, lattice and goal, or says that it cannot', () => {
    const rows = fc.array(fc.stringMatching(/^[o.]o[o.]o?o[o.]$/), { minLength: 1, maxLength: 5 });
    const goal = fc.array(fc.nat(), { maxLength: 3 });
    const answers = new Set();
    const property = fc.property(
      rows,
      fc.constantFrom(...LATTICES),
      goal,
      (shape, lattice, ends) => {
        const board = boardOf(shape.join('-'), lattice);
        const finish = ends.map((end) => (end % board.holes.length) + 1);
        const like = pegPuzzle(board, withVacancy(board, 1), finish);
        const result = generate(like, 'easy', 'oak');
        answers.add(result.ok);
        if (!result.ok) return expect(result.reason.kind).toMatch(/^generator\.noRoom/);
        expect([result.value.rules.id, canBeWon(result.value)]).toEqual([like.rules.id, true]);
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 40 });
    expect(answers.size).toBe(2);
  });

  test.each([
    ['pegs?shape=ooo', 'generator.noRoom'],
    ['pegs?shape=oooo-.-o&finish=5', 'generator.noRoomForGoal'],
    ['tiles?target=999999999999989', 'generator.noGrid'],
  ])('refuses %s', (address, kind) => {
    expect(generate(puzzle(address), 'hard', 'oak').reason).toEqual({ kind });
  });

  test('gives a cramped board the largest puzzle that fits', () => {
    expect(made('pegs?shape=oooo&level=hard&seed=a').query).toMatch(/empty=[23]$/);
  });

  test.each(['board=hexagon', 'board=square8&finish=28'])('makes %s harder by level', (query) => {
    const [easy, medium, hard] = LEVELS.map((level) => {
      const each = made(`pegs?${query}&level=${level}&seed=oak`);
      const draft = { start: each.start, jumps: each.start.filter(Boolean).length - 1 };
      return chanceOfWinning(each, draft, 2000, seeded('test'));
    });
    expect(easy).toBeGreaterThan(2 * medium);
    expect(medium).toBeGreaterThan(2 * hard);
  });

  test.each([1, 24, 97, 5000])('makes a grid that ends on %i', (target) => {
    const each = made(`tiles?target=${target}&level=medium&seed=oak`);
    expect([each.target, canBeWon(each)]).toEqual([target, true]);
  });

  test.each([4, 9, 30])('deals numbers up to %i, with a target if asked', (largest) => {
    const { value } = generate(puzzle('tiles'), 'medium', 'oak', { largest, targets: true });
    expect(Math.max(...value.start)).toBeLessThanOrEqual(largest);
    expect([value.target > 0, canBeWon(value)]).toEqual([true, true]);
  });
});

describe('the simulated player', () => {
  test('finds no win where there is none', () => {
    expect(measureDifficulty(puzzle('pegs?figure=cross&finish=1'), 10_000).line).toBeUndefined();
  });

  test('tells full boards of the same size apart', () => {
    const grade = (query) => pegGrade(measureDifficulty(puzzle(`pegs?${query}`), 300_000).effort);
    expect(grade('empty=10')).toBeLessThan(grade('empty=17&finish=17'));
  });
});

describe.each(['pegs', 'tiles'])('the rising week of %s', (game) => {
  const days = Object.entries(dailies).filter(([order]) => order.startsWith(game));

  test('keeps its puzzles, and each can be won', () => {
    for (const [order, address] of days) {
      const each = made(order);
      expect([order, addressOf(each), canBeWon(each)]).toEqual([order, address, true]);
    }
  });

  test('goes from an easy Monday to a hard Sunday, across goals', () => {
    const week = days.slice(3, 10).map(([, address]) => puzzle(address));
    const grades = week.map((each) =>
      game === 'pegs'
        ? pegGrade(measureDifficulty(each, 80_000).effort)
        : tileGrade(explore(each.start, each.target).chance),
    );
    expect(grades).toEqual(grades.toSorted((a, b) => a - b));
    expect([grades[0] <= 3, grades[6] >= 8]).toEqual([true, true]);
    expect(new Set(week.map(({ rules }) => rules.id)).size).toBeGreaterThan(3);
  });
});

test('a peg daily has a par', () => {
  const { puzzle: monday, par } = dailyPegs('2027-01-04');
  expect(par.proved).toBe(true);
  expect(par.turns).toBeLessThan(monday.start.filter(Boolean).length);
});

describe('streaks', () => {
  const date = (day) => `2027-03-${String(day).padStart(2, '0')}`;
  const noon = (day) => Date.parse(`${date(day)}T12:00Z`);
  const runsOf = (days) => days.map(date).reduce(addDay, []);

  test.each([
    [[], 10, 0],
    [[8, 9, 10], 10, 3],
    [[8, 9, 9], 10, 2],
    [[7, 8], 10, 2],
    [[6, 7], 10, 0],
    [[25, 26, 28], 28, 2],
    [[25, 26, 28], 29, 1],
    [[25, 26, 28, 27], 28, 4],
    [[1, 2, 5, 8, 10, 9], 11, 3],
  ])('wins on days %j make, on day %i, a streak of %i', (days, today, streak) => {
    expect(currentStreak(runsOf(days), date(today))).toBe(streak);
  });

  test('keep every day, merge, and never fall after a win', () => {
    const day = fc.integer({ min: 1, max: 20 });
    const property = fc.property(fc.array(day), fc.array(day), day, (mine, yours, today) => {
      const merged = mergeRuns(runsOf(mine), runsOf(yours));
      for (let at = 1; at <= 20; at++) {
        expect(hasDay(merged, date(at))).toBe(mine.includes(at) || yours.includes(at));
      }
      const [before, after] = [runsOf(mine), merged].map((runs) =>
        currentStreak(runs, date(today)),
      );
      expect(after).toBeGreaterThanOrEqual(before);
    });
    fc.assert(property, SEEDED);
  });

  test.each([
    [10, true],
    [9, true],
    [8, false],
    [11, false],
  ])('at noon on the 10th, day %i is in time: %s', (day, expected) => {
    expect(isInTime(date(day), date(10), runsOf([7]), noon(10))).toBe(expected);
  });

  test('outlast any travel, for a player who comes back within a day', () => {
    const visit = fc.tuple(fc.integer({ min: 1, max: 24 }), fc.integer({ min: -12, max: 14 }));
    const property = fc.property(fc.array(visit, { minLength: 2 }), (visits) => {
      let now = noon(1);
      let runs = runsOf([]);
      for (const [hours, offset] of visits) {
        now += (hours * DAY_MS) / 24;
        const today = dateOf(Math.floor(now / DAY_MS + offset / 24));
        for (let day = runs[0]?.[0] ?? dayOf(today); day <= dayOf(today); day++) {
          if (isInTime(dateOf(day), today, runs, now)) runs = addDay(runs, dateOf(day));
        }
        expect(runs).toHaveLength(1);
        expect(currentStreak(runs, today)).toBe(runs[0][1] - runs[0][0] + 1);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 300 });
  });
});
