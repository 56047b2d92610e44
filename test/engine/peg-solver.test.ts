import fc from 'fast-check';
import { countPieces } from '../../src/engine/core/rules';
import { boardOf, withPegs, withVacancy } from '../../src/engine/games/pegs/board/board';
import { bitboardOf } from '../../src/engine/games/pegs/solver/bitboard';
import { finishes } from '../../src/engine/games/pegs/solver/finishes';
import {
  PagodaCache,
  pagodaCachesFor,
} from '../../src/engine/games/pegs/solver/pruning/pagoda-cache';
import { probe } from '../../src/engine/games/pegs/solver/pruning/probe';
import { movesOf, searchProblemOf } from '../../src/engine/games/pegs/solver/search-problem';
import {
  afterFirstJump,
  backwardSpace,
  forwardSpace,
} from '../../src/engine/games/pegs/solver/search-space';
import { beamSearch, MAX_BEAM_WIDTH } from '../../src/engine/games/pegs/solver/search/beam';
import { PriceScorer } from '../../src/engine/games/pegs/solver/search/scorer';
import { TurnCounter } from '../../src/engine/games/pegs/solver/search/turn-counter';
import { shortest } from '../../src/engine/games/pegs/solver/shortest';
import { solve } from '../../src/engine/games/pegs/solver/solve';
import { byBudget, nameOf, SEEDED, vectors } from '../support/fixtures';
import {
  after,
  boardNamed,
  exhaust,
  meets,
  smallPuzzles,
  turnsOf,
  upTo,
} from '../support/peg-search';

const never = () => false;

/** The pegs that the solver's line really leaves, and what it claims. */
function solved(board, position, search = byBudget('full', 10_000_000)) {
  const { verdict, line, settled } = solve(board, position, undefined, search);
  return { verdict, settled, left: countPieces(after(board, position, line)) };
}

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

  test('agrees with every hard vector that has a verdict, and its wins replay', () => {
    const known = hard.filter(({ verdict }) => verdict);
    expect(known.length).toBeGreaterThanOrEqual(460);
    for (const { board, position, verdict } of known) {
      const found = solved(board, position, byBudget('verdict', 5_000_000));
      expect([found.verdict, found.left === 1]).toEqual([verdict, verdict === 'winnable']);
    }
  });

  // These are too large for plain search, so a verdict of lost cannot be confirmed here.
  test('decides the other hard vectors, and claims a win only with a line that replays', () => {
    for (const { board, position } of hard.filter(({ verdict }) => !verdict)) {
      const found = solved(board, position, byBudget('verdict', 5_000_000));
      expect(found.verdict).not.toBe('unknown');
      expect(found.left === 1).toBe(found.verdict === 'winnable');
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

describe('against plain search of everything', () => {
  test('verdicts, fewest pegs, fewest turns and last holes agree', () => {
    const agrees = (puzzle, choice) => {
      const { board, position, finish } = puzzle;
      const landed = position[choice % position.length]
        ? 1 + (choice % position.length)
        : undefined;
      const truth = exhaust(puzzle, landed);
      const { verdict, line, settled } = solve(board, position, finish, byBudget('full'));
      expect([verdict, settled]).toEqual([truth.isWinnable ? 'winnable' : 'lost', true]);
      if (!finish) expect(countPieces(after(board, position, line))).toBe(truth.fewest);
      const holes = [...truth.lastHoles].sort((a, b) => a - b);
      expect(finishes(board, position, never)).toEqual({ holes, complete: true });
      if (!truth.isWinnable) return;
      const best = shortest(board, position, finish, line, never, landed);
      expect(meets(after(board, position, best.line), finish)).toBe(true);
      expect([turnsOf(best.line, landed), best.proved]).toEqual([truth.turns, true]);
    };
    fc.assert(fc.property(smallPuzzles, fc.nat(), agrees), { ...SEEDED, numRuns: 120 });
  });

  // Plain beams settle small positions before any pruning begins, so here it is run by itself.
  test('pagodas, probing and the bound on turns lose no win, in either direction', () => {
    const counts = { won: 0, lost: 0 };
    const agrees = (puzzle, choice) => {
      const { board, position, finish } = puzzle;
      const problem = searchProblemOf(board, position, finish);
      fc.pre(problem.length > 1 && problem.goals.length > 0 && board.jumps.length < 200);
      const landed = 1 + problem.pegs[choice % problem.pegs.length];
      const truth = exhaust(puzzle, landed);
      counts[truth.isWinnable ? 'won' : 'lost']++;
      const forward = forwardSpace(problem);
      const backward = backwardSpace(problem);
      for (const space of [forward, backward, probe(afterFirstJump(backward), never)]) {
        const upperBound = Math.min(truth.turns + 1, 99);
        const turns =
          space.length === problem.length
            ? new TurnCounter(space, upperBound, 32, landed - 1)
            : undefined;
        const caches = pagodaCachesFor(space, problem.goals, never);
        const scorer = new PriceScorer(space, problem.goals);
        const result = beamSearch({
          space,
          caches,
          scorer,
          turns,
          width: MAX_BEAM_WIDTH,
          countWork: never,
        });
        expect([result.won, result.exhaustive]).toEqual([truth.isWinnable, true]);
        if (!result.won) continue;
        const line = movesOf(problem, result.jumps);
        expect(meets(after(board, position, line), finish)).toBe(true);
        if (turns) expect(turnsOf(line, landed)).toBe(truth.turns);
      }
    };
    fc.assert(fc.property(smallPuzzles, fc.nat(), agrees), { ...SEEDED, numRuns: 130 });
    expect(Math.min(counts.won, counts.lost)).toBeGreaterThan(20);
  });

  test('on the large boards, no pagoda rules out a position of a winning line', () => {
    for (const { board, position } of hard.filter(
      (row, at) => row.verdict === 'winnable' && at % 6 === 0,
    )) {
      const { line } = solve(board, position, undefined, byBudget('verdict'));
      const space = probe(afterFirstJump(backwardSpace(searchProblemOf(board, position))), never);
      const cache = new PagodaCache(space, never);
      for (let played = line.length - 1; played > 0; played--) {
        const now = after(board, position, line.slice(0, played));
        cache.resetBackoff();
        expect(cache.rulesOut(bitboardOf([...now.keys()].filter((at) => !now[at])), 0)).toBe(false);
      }
    }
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
