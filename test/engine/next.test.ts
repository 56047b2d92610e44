import { puzzleAt } from '../../src/engine/address';
import { unwrap } from '../../src/engine/core/result';
import { parseNumbered, playMoves } from '../../src/engine/core/line';
import { backendOf } from '../../src/engine/games';
import { SOLVERS } from '../../src/engine/games/solvers';
import { listingOf, LISTINGS } from '../../src/engine/library/packs/packs';
import { choosePuzzles } from '../../src/engine/next/choose';
import { MAX_FIRST_TRIES, mergeRatings } from '../../src/engine/next/first-tries';
import { stepsForMistake } from '../../src/engine/next/lesson';
import { levelAt, standingOf } from '../../src/engine/next/rating';

const sourceOf = (game, played = []) => ({
  generate: async (grade, seed) => SOLVERS[game].generateGraded(grade, seed),
  isPlayed: async (key) => played.includes(key),
});
const tried = (key, time, outcome = 'won', grade = 1) => ({ key, grade, time, outcome });

/** The tries of a player who gets puzzles at their level, and wins as `wins` says. */
function career(count, wins) {
  const tries = [];
  for (let time = 0; time < count; time++) {
    const { level } = standingOf(tries);
    tries.push(tried(`${time}`, time, wins(level) ? 'won' : 'lost', level));
  }
  return tries;
}

test.each([1, 3, 5, 7, 9])(
  'a player who can win up to grade %i is placed within ten puzzles',
  (limit) => {
    const tries = career(110, (grade) => grade <= limit);
    expect(Math.abs(standingOf(tries.slice(0, 10)).level - limit)).toBeLessThanOrEqual(1);
    const won = tries.slice(10).filter(({ outcome }) => outcome === 'won').length;
    expect(won).toBeGreaterThanOrEqual(65);
    expect(won).toBeLessThanOrEqual(85);
  },
);

test('the level stays from 1 to 10, and the near goal is exact', () => {
  expect(standingOf(career(30, () => false)).level).toBe(1);
  expect(standingOf(career(30, () => true))).toMatchObject({ level: 10, winsToNext: undefined });
  const tries = career(40, (grade) => grade <= 4);
  const { level, winsToNext } = standingOf(tries);
  const after = (wins) => standingOf([...tries, ...Array(wins).fill(tried('', 99, 'won', level))]);
  expect([after(winsToNext - 1).level, after(winsToNext).level]).toEqual([level, level + 1]);
  expect([levelAt(after(winsToNext), -1), levelAt(after(winsToNext), 98)]).toEqual([1, level]);
});

test.each([2, 5, 9])('a first loss after %i wins costs one level', (wins) => {
  const tries = career(wins, () => true);
  const { level } = standingOf(tries);
  expect(standingOf([...tries, tried('x', 99, 'lost', level)]).level).toBe(level - 1);
});

test('merging keeps the earliest try of each puzzle, in either order and however often', () => {
  const phone = { tries: [tried('a', 1, 'lost'), tried('c', 5)], asked: { grade: 2, time: 3 } };
  const laptop = { tries: [tried('b', 2), tried('a', 4)], asked: { grade: 5, time: 6 } };
  const merged = mergeRatings(phone, laptop);
  expect(merged).toEqual({
    tries: [phone.tries[0], laptop.tries[0], phone.tries[1]],
    asked: laptop.asked,
  });
  expect(mergeRatings(laptop, phone)).toEqual(merged);
  expect(mergeRatings(merged, laptop)).toBe(merged);
  const long = {
    tries: Array.from({ length: MAX_FIRST_TRIES }, (_, at) => tried(`${at}`, 10 + at)),
  };
  expect(mergeRatings(merged, long).tries).toEqual(long.tries);
});

test('Harder never holds a winner back, and Easier lasts for three puzzles', async () => {
  const gradesAfter = async (tries, grade) => {
    const record = { tries, asked: { grade, time: 100 } };
    const puzzles = await choosePuzzles('pegs', record, sourceOf('pegs'), 4, true);
    return puzzles.map((each) => each.grade);
  };
  expect(await gradesAfter([], 2)).toEqual([2, 3, 4, 5]);
  expect(
    await gradesAfter(
      career(4, () => true),
      3,
    ),
  ).toEqual([3, 3, 3, 5]);
});

test('puzzles at one level differ, and neighbours differ in their pack', async () => {
  const record = { tries: [tried('', 0)], asked: { grade: 6, time: 1 } };
  const puzzles = await choosePuzzles('pegs', record, sourceOf('pegs'), 10);
  expect(puzzles.map(({ grade }) => grade)).toEqual(Array(10).fill(6));
  expect(new Set(puzzles.map(({ key }) => key)).size).toBe(10);
  expect(new Set(puzzles.map((each) => backendOf(each).boardQuery(each))).size).toBeGreaterThan(4);
  const packs = puzzles.map(({ key }) => listingOf(key).pack);
  expect(packs.filter((pack, at) => pack === packs[at - 1])).toEqual([]);
});

test.each(['pegs', 'tiles'])(
  'when the packs of %s run out, new puzzles of the grade are made',
  async (game) => {
    const tries = LISTINGS.map(({ puzzle }, time) => tried(puzzle.key, time, 'unrated'));
    const record = { tries, asked: { grade: 3, time: 1e6 } };
    const puzzles = await choosePuzzles(game, record, sourceOf(game), 3);
    expect(new Set(puzzles.map(({ key }) => key)).size).toBe(3);
    for (const puzzle of puzzles) {
      expect([puzzle.grade, listingOf(puzzle.key)]).toEqual([3, undefined]);
      const search = { depth: 'verdict', spent: () => false };
      expect(SOLVERS[game].solve(puzzle, puzzle.start, search).verdict).toBe('winnable');
    }
    const [other] = await choosePuzzles(game, record, sourceOf(game, [puzzles[0].key]), 1);
    expect(other.key).not.toBe(puzzles[0].key);
  },
);

test.each([
  ['pegs?pegs=1,16,17', '16-18', 'corners'],
  ['pegs?pegs=9,16,17', '16-18', 'strand'],
  ['pegs?pegs=16,17&finish=15', '16-18', 'colours'],
  ['tiles?grid=1,2,3,4,5,6,7,8,9', '5-6', 'centre'],
  ['tiles?grid=1,2,3,4,5,6,7,8,9', '2-3', 'backwards'],
  ['tiles?grid=1,2,1,2,3,3,3,2,1&target=999', '1-4 2-3 3-6 4-5 6-5 7-8 9-8 8-5', 'target'],
])('losing %s by %s twice calls for the lesson %s', (address, moves, id) => {
  const puzzle = puzzleAt(address);
  const game = {
    puzzle,
    line: unwrap(playMoves(puzzle.rules, puzzle.start, parseNumbered(moves))),
  };
  expect(stepsForMistake(game, [])).toEqual([]);
  expect(stepsForMistake(game, [game])[0].id).toBe(`${id}-1`);
});
