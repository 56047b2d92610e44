import { puzzleAt } from '../../src/engine/address';
import { Analyst } from '../../src/solving/analyst';

const puzzle = puzzleAt('pegs?board=english&pegs=3,5,8,9,11,12,15,16,18,19,22,23,25,26,29');
const moves = puzzle.rules.moves(puzzle.start);

/** Studies the puzzle for a request that has waited, with a solver that decides what `decides` allows. */
async function studyAfter(waitedMs, decides) {
  const known = new Map();
  const searches = [];
  const solver = {
    cached: () => (position) => known.get(position.join()),
    async analyse(_, position, __, { deadline }) {
      searches.push(position);
      if (position === puzzle.start || !decides(deadline > performance.now()))
        return { verdict: 'unknown' };
      return known.set(position.join(), { verdict: 'lost' }).get(position.join());
    },
    countWins: async () => [],
  };
  const began = performance.now() - waitedMs;
  const study = await new Analyst(solver).study(puzzle, puzzle.start, false, began, {});
  return { unknown: study.moves.filter(({ verdict }) => verdict === 'unknown').length, searches };
}

beforeEach(() => jest.spyOn(performance, 'now').mockReturnValue(1e6));
afterEach(() => jest.restoreAllMocks());

test('a request that waited behind its class still has time for long searches', async () => {
  expect((await studyAfter(20_000, (hasTime) => hasTime)).unknown).toBe(0);
});

test('past the deadline every easy move is judged, but few hard ones are tried', async () => {
  expect(moves.length).toBeGreaterThan(8);
  expect((await studyAfter(50_000, () => true)).unknown).toBe(0);
  expect((await studyAfter(50_000, () => false)).searches.length).toBeLessThanOrEqual(6);
});
