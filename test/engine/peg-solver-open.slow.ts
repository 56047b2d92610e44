import networks from '../../data/networks.json';
import { seeded } from '../../src/engine/core/random';
import { withPegs } from '../../src/engine/games/pegs/board/board';
import { bitboardOf, listJumps } from '../../src/engine/games/pegs/solver/bitboard';
import { BranchAndCut } from '../../src/engine/games/pegs/solver/integer/branch-and-cut';
import { movesOf, searchProblemOf } from '../../src/engine/games/pegs/solver/search-problem';
import { endingsOf, forwardSpace } from '../../src/engine/games/pegs/solver/search-space';
import { beamSearch } from '../../src/engine/games/pegs/solver/search/beam';
import { learnedScorerOf } from '../../src/engine/games/pegs/solver/search/open-board';
import { repair } from '../../src/engine/games/pegs/solver/search/repair';
import { TupleNetwork } from '../../src/engine/games/pegs/solver/search/tuple-network';
import { solve } from '../../src/engine/games/pegs/solver/solve';
import { workCounter } from '../../src/engine/games/pegs/solver/work';
import { byBudget, vectors } from '../support/fixtures';
import { after, boardNamed, meets, upTo } from '../support/peg-search';
import { solved } from '../support/solved';

/** How many of each board's 40 vectors are decided within five million positions. */
const DECIDED = { square7: 40, square8: 39, square9: 37, ring: 40, 'square7-diagonal': 38 };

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

  test('branch and cut wins from late in a winning line, and calls no earlier position lost', () => {
    for (const { position } of rows.filter(({ verdict }) => verdict === 'winnable').slice(0, 4)) {
      const { verdict, line } = solve(board, position, undefined, byBudget('verdict', 50_000_000));
      expect(verdict).toBe('winnable');
      for (let left = line.length; left > 1; left -= 3) {
        const now = after(board, position, line.slice(0, -left));
        const problem = searchProblemOf(board, now);
        const search = new BranchAndCut(endingsOf(problem), () => false);
        const { jumps, won, exhaustive } = search.run(left < 12 ? Infinity : 500_000);
        expect(exhaustive).toBe(false);
        expect(meets(after(board, now, movesOf(problem, jumps)))).toBe(left < 12 || won);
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
