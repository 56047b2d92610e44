import { countPieces } from '../../src/engine/core/rules';
import { boardOf, withPegs, withVacancy } from '../../src/engine/games/pegs/board/board';
import { finishes } from '../../src/engine/games/pegs/solver/finishes';
import { pairGroups } from '../../src/engine/games/pegs/solver/pairs';
import { searchProblemOf } from '../../src/engine/games/pegs/solver/search-problem';
import { shortest } from '../../src/engine/games/pegs/solver/shortest';
import { solve } from '../../src/engine/games/pegs/solver/solve';
import { byBudget, nameOf, vectors } from '../support/fixtures';
import { after, boardNamed, meets, turnsOf, upTo } from '../support/peg-search';
import { solved } from '../support/solved';

/** The pegs that the solver's line really leaves, and what it claims. */
const proved = (left) => ({ verdict: left === 1 ? 'winnable' : 'lost', settled: true, left });

const drawn = vectors('drawn').map(({ shape, lattice, pegs, finish, ...row }) => {
  const board = boardOf(shape, lattice);
  return { ...row, board, position: withPegs(board, pegs), finish: finish[0] ? finish : undefined };
});

const hard = vectors('hard').map((row) => {
  const board = boardNamed(row.board);
  return { ...row, board, position: withPegs(board, row.pegs) };
});

describe('solve', () => {
  test.each(['central', 'english', 'french', 'triangle'])('proves every %s vector', (name) => {
    const board = boardNamed(name === 'central' ? 'english' : name);
    for (const { pegs, best, keep } of vectors(name)) {
      const position = withPegs(board, pegs);
      const { verdict, line, settled } = solve(board, position, undefined, byBudget('full', 1e7));
      const left = countPieces(after(board, position, line));
      expect({ verdict, settled, left }).toEqual(proved(best));
      if (line.length) expect(keep).toContain(nameOf(line[0]));
    }
  });

  test('decides every drawn vector', () => {
    for (const { board, position, finish, verdict } of drawn) {
      const analysis = solve(board, position, finish, byBudget('full'));
      expect(analysis).toMatchObject({ verdict, settled: true });
      expect(meets(after(board, position, analysis.line), finish)).toBe(verdict === 'winnable');
      if (finish && verdict === 'lost') expect(analysis.line).toEqual([]);
    }
  });

  test('says unknown, never lost, when its budget runs out, and the same each time', () => {
    const board = boardNamed('diamond');
    const start = withVacancy(board, 2);
    expect(solved(board, start, byBudget('full', 0))).toMatchObject({
      verdict: 'unknown',
      settled: false,
    });
    const { position } = hard[440];
    for (const positions of [100, 5000, 100_000, 300_000]) {
      const ask = () => solve(hard[440].board, position, undefined, byBudget('full', positions));
      expect(ask()).toMatchObject({ verdict: 'unknown', settled: false });
      expect(ask()).toEqual(ask());
    }
  });

  test('asks its budget often, even on the largest board', () => {
    const board = boardOf(Array(8).fill('o'.repeat(16)).join('-'), 'square');
    let last = 0;
    let longest = 0;
    const spent = (visited) => {
      [last, longest] = [visited, Math.max(longest, visited - last)];
      return visited > 1_000_000;
    };
    const scattered = board.holes.map((_, at) => +(at % 3 === 0 || at % 16 < 2));
    const position = [...scattered.keys()]
      .map((at) => scattered.with(at, 1))
      .find((each) => searchProblemOf(board, each).goals.length);
    solve(board, position, undefined, { depth: 'verdict', spent });
    expect(last).toBeGreaterThan(1_000_000);
    expect(longest).toBeLessThan(20_000);
  });

  test.each([
    ['french', 19],
    ['diamond', 21],
  ])('proves %s with %d empty lost by class alone', (name, empty) => {
    const board = boardNamed(name);
    expect(solved(board, withVacancy(board, empty), byBudget('verdict', 0)).verdict).toBe('lost');
  });
});

describe('shortest', () => {
  function fewestTurns(board, position, finish, positions) {
    const known = solve(board, position, finish, byBudget('verdict')).line;
    const { line, proved } = shortest(board, position, finish, known, upTo(positions));
    expect(meets(after(board, position, line), finish)).toBe(true);
    expect(turnsOf(line)).toBeLessThanOrEqual(turnsOf(known));
    return { turns: turnsOf(line), proved };
  }

  test('is exact for every winnable drawn vector', () => {
    for (const { board, position, finish, turns } of drawn.filter((row) => row.turns)) {
      expect(fewestTurns(board, position, finish, 400_000).turns).toBe(turns);
      expect(fewestTurns(board, position, finish, 1_000_000)).toEqual({ turns, proved: true });
    }
  });

  test.each([
    [1, 10],
    [2, 10],
    [4, 9],
    [5, 11],
  ])('wins the triangle from %d in %d turns', (empty, turns) => {
    const board = boardNamed('triangle');
    const start = withVacancy(board, empty);
    expect(fewestTurns(board, start, undefined, 100_000)).toEqual({ turns, proved: true });
  });

  test('shortens a long line on a large board', () => {
    const board = boardNamed('square8');
    const start = withVacancy(board, 20);
    const first = fewestTurns(board, start, undefined, 0).turns;
    expect(fewestTurns(board, start, undefined, 2_000_000).turns).toBeLessThan(0.8 * first);
  });

  test('shortens the central game at once, and claims no proof that it lacks', () => {
    const board = boardNamed('english');
    const start = withVacancy(board, 17);
    expect(fewestTurns(board, start, undefined, 0).proved).toBe(false);
    const { turns, proved } = fewestTurns(board, start, undefined, 2_000_000);
    expect(turns).toBeLessThanOrEqual(19);
    expect(proved).toBe(false);
  });
});

describe('finishes', () => {
  const board = boardNamed('english');

  test('finds the five holes of the central game', () => {
    expect(finishes(board, withVacancy(board, 17), upTo(3_000_000))).toEqual({
      holes: [2, 14, 17, 20, 32],
      complete: true,
    });
  });

  test('says when it ran out of budget', () => {
    expect(finishes(board, withVacancy(board, 17), upTo(0))).toEqual({
      holes: [],
      complete: false,
    });
  });
});

test('every pair of a vacancy and a last hole on the diamond is decided', () => {
  const board = boardNamed('diamond');
  const verdicts = pairGroups(board).map(([[start, finish]]) => {
    const search = byBudget('verdict', 1_000_000);
    return solve(board, withVacancy(board, start), [finish], search).verdict;
  });
  // Of the four published problems, two are each other's reverse, and so share a group.
  expect(verdicts.filter((verdict) => verdict !== 'lost')).toEqual(Array(3).fill('winnable'));
});
