import { createHash } from 'node:crypto';
import { patternKey } from '../../scripts/packs/choice';
import { narrows } from '../../scripts/packs/grades';
import { countTurns, playMoves } from '../../src/engine/core/line';
import { FIGURE_NAMES } from '../../src/engine/games/pegs/board/figures';
import { BOARDS } from '../../src/engine/games/pegs/board/named';
import { explore } from '../../src/engine/games/tiles/search';
import { nameOf } from '../../src/engine/names';
import { listingOf, LISTINGS, nextListing, PACKS } from '../../src/engine/library/packs/packs';
import { countStars } from '../../src/engine/library/packs/stars';
import { starsOf } from '../../src/engine/play/score';
import released from '../samples/released-puzzles.json';
import { puzzle } from '../support/fixtures';

const listed = (address) => listingOf(puzzle(address).key);
const pack = (id) => PACKS.find((each) => each.id === id).listings;
const WIN = { won: true, left: 1, turns: 5, helped: false, tookBack: false, centred: false };
function having(listings) {
  const scores = new Map(listings.map((each) => [each.puzzle.key, { ...WIN, turns: 99 }]));
  return { results: { best: async (key) => scores.get(key), of: async () => scores } };
}

describe.each(PACKS)('the pack $id', ({ game, listings }) => {
  test('has 10 to 30 puzzles of one game, in rising grades', () => {
    const grades = listings.map(({ grade }) => grade);
    expect(grades).toEqual(grades.toSorted((a, b) => a - b));
    expect(grades.length >= 10 && grades.length <= 30).toBe(true);
    expect(listings.filter((each) => each.puzzle.game !== game)).toEqual([]);
  });

  test('is won by its lines, at par', () => {
    for (const { id, puzzle, line, par } of listings) {
      const { rules, start } = puzzle;
      expect([id, rules.isWon(playMoves(rules, start, line).value.positions.at(-1))]).toEqual([
        id,
        true,
      ]);
      expect(par?.turns).toBe(game === 'pegs' ? countTurns(rules, line) : undefined);
    }
  });
});

test('there are 400 peg and 100 tile puzzles, and none is a turn or mirror image of another', () => {
  const count = (game) => LISTINGS.filter((each) => each.puzzle.game === game).length;
  expect([count('pegs') >= 400, count('tiles') >= 100]).toEqual([true, true]);
  expect(patternKey(puzzle('pegs?empty=1&finish=16'))).toBe(
    patternKey(puzzle('pegs?empty=33&finish=18')),
  );
  expect(new Set(LISTINGS.map((each) => patternKey(each.puzzle))).size).toBe(LISTINGS.length);
  expect(new Set(LISTINGS.map(({ id }) => id)).size).toBe(LISTINGS.length);
  expect(new Set(LISTINGS.map((each) => JSON.stringify(nameOf(each.puzzle)))).size).toBe(
    LISTINGS.length,
  );
});

test('ids are permanent: change this digest only to add puzzles', () => {
  const pairs = LISTINGS.map((each) => `${each.id} ${each.puzzle.key}`).sort();
  expect(createHash('sha256').update(pairs.join()).digest('hex').slice(0, 16)).toBe(
    'eb4de9ab621083c2',
  );
});

test('all that the first release listed is listed, and each figure with a finish in the centre', () => {
  const centred = FIGURE_NAMES.map((figure) => `pegs?figure=${figure}&finish=17`);
  expect(released.listed).toHaveLength(29);
  expect([...released.listed, ...centred].filter((address) => !listed(address))).toEqual([]);
});

test('each of at least 20 named boards opens on a listed start, which a line wins', () => {
  expect(new Set(BOARDS.map(({ board }) => board.id)).size).toBeGreaterThanOrEqual(20);
  expect(BOARDS.filter(({ name }) => !listed(`pegs?board=${name}`))).toEqual([]);
});

test.each([
  ['pegs', 17],
  ['pegs?finish=17', 18],
  ['pegs?board=triangle&empty=1', 10],
  ['pegs?board=triangle&empty=2', 10],
  ['pegs?board=triangle&empty=4', 9],
  ['pegs?board=triangle&empty=5', 11],
])('%s has a proved par of %i', (address, turns) => {
  expect(listed(address).par).toEqual({ turns, proved: true });
});

test('a free finish is never harder than a marked one, nor its par higher', () => {
  const pairs = LISTINGS.flatMap((free) =>
    LISTINGS.filter((each) => narrows(each.puzzle, free.puzzle)).map((each) => [free, each]),
  );
  expect(pairs.length).toBeGreaterThan(40);
  const wrong = pairs.filter(([a, b]) => a.grade > b.grade || a.par.turns > b.par.turns);
  expect(wrong.map(([free]) => free.id)).toEqual([]);
});

test('packs are what their ideas say', () => {
  for (const { puzzle } of pack('one-way'))
    expect([...explore(puzzle.start).ways.values()]).toEqual([1]);
  for (const { puzzle } of pack('summits'))
    expect(puzzle.target).toBe(explore(puzzle.start).finals.at(-1));
  for (const { puzzle } of pack('complements'))
    expect(puzzle.goal.holes).toEqual([puzzle.start.indexOf(0) + 1]);
  for (const { par, line } of pack('chains'))
    expect([par.turns <= 4, line.length >= 5]).toEqual([true, true]);
});

test.each([
  ['pegs', undefined, 0],
  ['pegs', { ...WIN, won: false }, 0],
  ['pegs', { ...WIN, helped: true }, 1],
  ['pegs', { ...WIN, turns: 6 }, 2],
  ['pegs', { ...WIN, tookBack: true }, 3],
  ['pegs', { ...WIN, turns: 4 }, 3],
  ['tiles', { ...WIN, tookBack: true }, 2],
  ['tiles', WIN, 3],
])('at %s with a par of 5, %j earns %i stars', (game, score, stars) => {
  expect(starsOf(game, score, { turns: 5, proved: false })).toBe(stars);
});

test('stars add up over the packs', async () => {
  const stars = await countStars(having([listed('pegs'), listed('tiles')]));
  expect(stars).toEqual({ earned: 5, possible: 3 * LISTINGS.length });
});

test('a win leads forward in its pack, and never back to an easier puzzle', async () => {
  const { listings } = PACKS[0];
  const after = async (from, won) => (await nextListing(from.puzzle, having(won)))?.id;
  expect(await after(listings[2], [listings[3]])).toBe(listings[4].id);
  expect(await after(listings.at(-1), [])).toBeUndefined();
  expect(await after(listings[2], listings.slice(2))).toBeUndefined();
  expect(await after({ puzzle: puzzle('tiles?target=1') }, [])).toBeUndefined();
});
