import fc from 'fast-check';
import { countPieces } from '../../src/engine/core/rules';
import { withPegs } from '../../src/engine/games/pegs/board/board';
import { bitboardOf } from '../../src/engine/games/pegs/solver/bitboard';
import { finishes } from '../../src/engine/games/pegs/solver/finishes';
import { isLostAfterOpenings } from '../../src/engine/games/pegs/solver/pruning/openings';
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
import { byBudget, SEEDED, vectors } from '../support/fixtures';
import { after, boardNamed, exhaust, meets, smallPuzzles, turnsOf } from '../support/peg-search';
import { solved } from '../support/solved';

const never = () => false;

const hard = vectors('hard').map((row) => {
  const board = boardNamed(row.board);
  return { ...row, board, position: withPegs(board, row.pegs) };
});

describe('solve', () => {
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

  test('probing after each first jump calls no winnable position lost', () => {
    const counts = { won: 0, proved: 0 };
    const agrees = (puzzle) => {
      const problem = searchProblemOf(puzzle.board, puzzle.position, puzzle.finish);
      fc.pre(problem.length > 0 && problem.goals.length > 0 && puzzle.board.jumps.length < 200);
      const { isWinnable } = exhaust(puzzle);
      const isLost = isLostAfterOpenings(problem, never);
      counts.won += +isWinnable;
      counts.proved += +isLost;
      expect(isLost && isWinnable).toBe(false);
    };
    fc.assert(fc.property(smallPuzzles, agrees), { ...SEEDED, numRuns: 400 });
    expect(Math.min(counts.won, counts.proved)).toBeGreaterThan(20);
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
