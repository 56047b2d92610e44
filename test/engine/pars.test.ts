import { createHash } from 'node:crypto';
import { countTurns, playMoves } from '../../src/engine/core/line';
import { occupiedCells } from '../../src/engine/core/rules';
import { mergeResults, PAR_EDITION } from '../../src/engine/core/score';
import { ENGLISH } from '../../src/engine/games/pegs/board/named';
import { solvedDaily } from '../../src/engine/library/daily/pars';
import { LISTINGS } from '../../src/engine/library/packs/packs';
import { parSourceOf } from '../../src/engine/library/pars';
import { starsOf } from '../../src/engine/play/score';
import dailyPars from '../../data/daily-pars.json';
import pairPars from '../../data/pair-pars.json';
import releasedPars from '../samples/version-3-pars.json';
import { puzzle, vectors } from '../support/fixtures';

const parOf = (address) => parSourceOf(puzzle(address))?.par;
const withPar = LISTINGS.filter(({ par }) => par);
const dailies = dailyPars.map(({ key }) => solvedDaily(puzzle(key)));
const pairs = pairPars.map(({ key }) => parSourceOf(puzzle(key)));
const lastPosition = ({ puzzle: { rules, start }, line }) =>
  playMoves(rules, start, line).value.positions.at(-1);

test('the 21 problems of the English board have their true pars, proved', () => {
  const problems = vectors('turns').filter(({ empty }) => empty);
  expect(problems).toHaveLength(21);
  for (const { empty, finish, turns } of problems)
    expect(parOf(`pegs?empty=${empty}&finish=${finish}`)).toMatchObject({ turns, proved: true });
});

test('every par on the English board is proved, and at least 360 in all', () => {
  const english = withPar.filter((each) => each.puzzle.board.id === ENGLISH.id);
  expect(english.length).toBeGreaterThan(21);
  expect(english.filter(({ par }) => !par.proved).map(({ id }) => id)).toEqual([]);
  expect(withPar.filter(({ par }) => par.proved).length).toBeGreaterThanOrEqual(360);
});

test('the triangles of 21 and 28 holes reach the published 9 and 12', () => {
  expect(parOf('pegs?board=triangle21&empty=4').turns).toBe(9);
  expect(parOf('pegs?board=triangle28&empty=8').turns).toBe(12);
});

test('a free finish has the par of the hole where its line ends, and no other hole has less', () => {
  let compared = 0;
  for (const free of [...withPar, ...pairs]) {
    if (free.puzzle.reverse || free.puzzle.goal.kind !== 'anywhere') continue;
    const [last] = occupiedCells(lastPosition(free));
    free.puzzle.start.forEach((_, index) => {
      const marked = parOf(`${free.puzzle.key}&finish=${index + 1}`);
      if (!marked) return;
      compared++;
      const excess = marked.turns - free.par.turns;
      expect([free.puzzle.key, index + 1 === last ? excess === 0 : excess >= 0]).toEqual([
        free.puzzle.key,
        true,
      ]);
      if (free.par.proved && !excess)
        expect([free.puzzle.key, marked.proved]).toEqual([free.puzzle.key, true]);
    });
  }
  expect(compared).toBeGreaterThan(60);
});

test('every start in the tables also has a par with a free finish', () => {
  const starts = new Set(pairPars.map(({ key }) => key.replace(/&finish=\d+$/, '')));
  expect([...starts].filter((key) => !parOf(key))).toEqual([]);
  expect(parOf('pegs?board=heart&empty=5')).toMatchObject({ turns: 18, proved: true });
});

test('each par of a daily or a pair has a line that wins in as many turns', () => {
  expect(dailies.length).toBeGreaterThanOrEqual(365);
  for (const solved of [...dailies, ...pairs]) {
    const { rules } = solved.puzzle;
    expect(rules.isWon(lastPosition(solved))).toBe(true);
    expect(countTurns(rules, solved.line)).toBe(solved.par.turns);
  }
});

describe('when a par falls', () => {
  const WIN = { won: true, left: 1, helped: false, tookBack: true, centred: false };
  const old = (turns) => ({ ...WIN, turns });
  const fresh = (turns) => ({ ...WIN, turns, tookBack: false, edition: PAR_EDITION });
  const stars = (score) => starsOf('pegs', score, { turns: 7, proved: true, earlier: { 1: 10 } });

  test('every result of version 3 keeps its stars, and gains none', () => {
    expect(Object.keys(releasedPars)).toHaveLength(424);
    for (const { id, par } of withPar.filter((each) => releasedPars[each.id])) {
      const earned = [0, 1].map((extra) => starsOf('pegs', old(releasedPars[id] + extra), par));
      expect([id, earned]).toEqual([id, [3, 2]]);
    }
  });

  test('a win of a pair that had no par in version 3 keeps its three stars', () => {
    for (const { par } of pairs)
      expect(starsOf('pegs', { ...old(par.turns + 9), tookBack: false }, par)).toBe(3);
  });

  // If this fails after a release, raise PAR_EDITION and search again, and add the new digest.
  test('the pars of each edition stay as they were', () => {
    const all = [...withPar, ...dailies, ...pairs];
    const digests = Array.from({ length: PAR_EDITION }, (_, index) => {
      const pars = all.map(({ par }) => par.earlier?.[index + 1] ?? par.turns);
      return createHash('sha256').update(pars.join()).digest('hex').slice(0, 16);
    });
    expect(digests).toEqual(['b1df78a9d738e86f', 'bb28e8ebd646e82d']);
  });

  test('a new win must make the new par', () => {
    expect([10, 8, 7].map(fresh).map(stars)).toEqual([2, 2, 3]);
  });

  test.each([
    [old(10), fresh(9), 3],
    [old(10), fresh(10), 3],
    [old(10), fresh(11), 3],
    [old(11), fresh(9), 2],
    [{ ...old(10), helped: true }, fresh(9), 2],
  ])('%j and %j together keep %i stars, in either order', (a, b, count) => {
    const merged = [mergeResults(a, b), mergeResults(b, a)];
    expect(merged.map(stars)).toEqual([count, count]);
    expect(merged.map((each) => stars(mergeResults(each, fresh(8))))).toEqual([count, count]);
    expect(mergeResults(merged[0], a)).toBe(merged[0]);
  });
});
