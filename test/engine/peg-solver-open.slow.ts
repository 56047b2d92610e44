import networks from '../../data/networks.json';
import { seeded } from '../../src/engine/core/random';
import { withPegs } from '../../src/engine/games/pegs/board/board';
import { bitboardOf, listJumps } from '../../src/engine/games/pegs/solver/bitboard';
import {
  LARGE_BOARD_SETTINGS,
  PagodaCache,
} from '../../src/engine/games/pegs/solver/pruning/pagoda-cache';
import { movesOf, searchProblemOf } from '../../src/engine/games/pegs/solver/search-problem';
import {
  afterFirstJump,
  backwardSpace,
  endingsOf,
  forwardSpace,
} from '../../src/engine/games/pegs/solver/search-space';
import { beamSearch, MAX_BEAM_WIDTH } from '../../src/engine/games/pegs/solver/search/beam';
import { learnedScorerOf } from '../../src/engine/games/pegs/solver/search/decide';
import { repair } from '../../src/engine/games/pegs/solver/search/repair';
import { NO_SCORER } from '../../src/engine/games/pegs/solver/search/scorer';
import { TupleNetwork } from '../../src/engine/games/pegs/solver/search/tuple-network';
import { solve } from '../../src/engine/games/pegs/solver/solve';
import { workCounter } from '../../src/engine/games/pegs/solver/work';
import { byBudget, vectors } from '../support/fixtures';
import { after, boardNamed, exhaust, meets, randomPuzzleOn, upTo } from '../support/peg-search';
import { solved } from '../support/solved';

/** How many of each board's 40 vectors are decided within five million positions. */
const DECIDED = { square7: 39, square8: 35, square9: 30, ring: 39, 'square7-diagonal': 37 };

describe.each(Object.keys(DECIDED))('on the open board %s', (name) => {
  const board = boardNamed(name);
  const rows = vectors('open')
    .filter((row) => row.board === name)
    .map(({ pegs, verdict }) => ({ position: withPegs(board, pegs), verdict }));

  test('most vectors are decided, no verdict differs, and wins replay', () => {
    let decided = 0;
    for (const { position, verdict } of rows) {
      const found = solved(board, position, byBudget('verdict', 5_000_000));
      if (found.verdict === 'unknown') continue;
      decided++;
      expect(found.verdict).toBe(verdict ?? found.verdict);
      expect(found.left === 1).toBe(found.verdict === 'winnable');
    }
    expect(decided).toBeGreaterThanOrEqual(DECIDED[name]);
  });

  test('no pagoda rules out a position of a winning line', () => {
    for (const { position } of rows.filter(({ verdict }) => verdict === 'winnable').slice(0, 4)) {
      const { verdict, line } = solve(board, position, undefined, byBudget('verdict', 50_000_000));
      expect(verdict).toBe('winnable');
      const space = afterFirstJump(backwardSpace(searchProblemOf(board, position)));
      const cache = new PagodaCache(space, () => false, LARGE_BOARD_SETTINGS);
      for (let played = line.length - 1; played > 0; played--) {
        const now = after(board, position, line.slice(0, played));
        cache.resetBackoff();
        expect(cache.rulesOut(bitboardOf([...now.keys()].filter((at) => !now[at])), 0)).toBe(false);
      }
    }
  });

  test('repair gives a legal line that is no shorter, and wins when it says so', () => {
    let repaired = 0;
    const scorer = learnedScorerOf(board);
    for (const { position } of rows.slice(0, 8)) {
      const problem = searchProblemOf(board, position);
      const options = {
        space: forwardSpace(problem),
        scorer,
        countWork: workCounter(upTo(100_000)),
      };
      const known = beamSearch({ ...options, width: 1 });
      if (known.won) continue;
      const { jumps, won } = repair(options, known.jumps, seeded(name));
      expect(jumps.length).toBeGreaterThanOrEqual(known.jumps.length);
      expect(meets(after(board, position, movesOf(problem, jumps)))).toBe(won);
      repaired++;
    }
    expect(repaired).toBeGreaterThan(0);
  });

  test('the weights fit the network, which scores a jump as it scores the result', () => {
    expect(networks[name]).toHaveLength(new TupleNetwork(board).weights.length);
    const scorer = learnedScorerOf(board);
    const { tables, pegs } = searchProblemOf(board, rows[0].position);
    const legal = new Int32Array(tables.jumps);
    const count = listJumps(tables, bitboardOf(pegs), 0, legal);
    expect(count).toBeGreaterThan(0);
    for (const jump of legal.subarray(0, count)) {
      const expected = scorer.total(pegs) + scorer.change(jump);
      const next = after(board, rows[0].position, [board.jumps[jump]]);
      expect(scorer.total(searchProblemOf(board, next).pegs)).toBe(expected);
    }
  });
});

test.each(['square8', 'square9'])(
  'with its corners as arms, %s agrees with plain search',
  (name) => {
    const board = boardNamed(name);
    const random = seeded(name);
    const countWork = () => false;
    const counts = { won: 0, lost: 0 };
    while (Math.min(counts.won, counts.lost) < 25) {
      const puzzle = randomPuzzleOn(board, random);
      const problem = searchProblemOf(board, puzzle.position, puzzle.finish);
      if (problem.length < 2 || !problem.goals.length) continue;
      const { isWinnable } = exhaust(puzzle);
      counts[isWinnable ? 'won' : 'lost']++;
      const space = endingsOf(problem);
      const caches = [new PagodaCache(space, countWork, LARGE_BOARD_SETTINGS)];
      const { won, exhaustive } = beamSearch({
        space,
        caches,
        scorer: NO_SCORER,
        width: MAX_BEAM_WIDTH,
        countWork,
      });
      expect([won, exhaustive]).toEqual([isWinnable, true]);
    }
  },
);
