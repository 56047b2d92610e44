import { countTurns } from '../../src/engine/core/line';
import { pegPuzzleOn } from '../../src/engine/games/pegs/generator/daily';
import { pegSolver } from '../../src/engine/games/pegs/solver';
import { solvedDaily } from '../../src/engine/library/daily/pars';
import { LISTINGS } from '../../src/engine/library/packs/packs';
import { parSourceOf } from '../../src/engine/library/pars';
import dailyPars from '../../data/daily-pars.json';
import pairPars from '../../data/pair-pars.json';
import { puzzle } from '../support/fixtures';
import { upTo } from '../support/peg-search';

/** About what the analysis board does at first. `npm run packs` has searched as long as any page can. */
const WORK = 2_000_000;

test.each([
  ['listed', LISTINGS.filter(({ par }) => par)],
  ['pair', pairPars.map(({ key }) => parSourceOf(puzzle(key)))],
  ['daily', dailyPars.map(({ key }) => solvedDaily(puzzle(key)))],
])(
  'the search of the pages beats no %s par',
  (_, all) => {
    for (const { puzzle: each, line, par } of all) {
      const work = par.proved ? WORK / 10 : WORK;
      const found = pegSolver.shorten(each, each.start, line, 0, upTo(work));
      expect([each.key, countTurns(each.rules, found.line)]).toEqual([each.key, par.turns]);
    }
  },
  300_000,
);

test('the daily pars are those of their dates', () => {
  for (const { date, key } of dailyPars.filter((_, index) => index % 11 === 0))
    expect(pegPuzzleOn(date).key).toBe(key);
});
