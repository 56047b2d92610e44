import fc from 'fast-check';
import { seeded } from '../../src/engine/core/random';
import { withPegs } from '../../src/engine/games/pegs/board/board';
import { bitboardOf } from '../../src/engine/games/pegs/solver/bitboard';
import { Bounds } from '../../src/engine/games/pegs/solver/integer/bounds';
import { BranchAndCut } from '../../src/engine/games/pegs/solver/integer/branch-and-cut';
import { findOrder } from '../../src/engine/games/pegs/solver/integer/order';
import { RegionFinder } from '../../src/engine/games/pegs/solver/integer/region-landmarks';
import { rootOf } from '../../src/engine/games/pegs/solver/integer/subproblem';
import { movesOf, searchProblemOf } from '../../src/engine/games/pegs/solver/search-problem';
import {
  complement,
  endingsOf,
  forwardSpace,
} from '../../src/engine/games/pegs/solver/search-space';
import { beamSearch } from '../../src/engine/games/pegs/solver/search/beam';
import { distanceScorer } from '../../src/engine/games/pegs/solver/search/scorer';
import { workCounter } from '../../src/engine/games/pegs/solver/work';
import { vectors } from '../support/fixtures';
import { after, boardNamed, exhaust, meets, smallPuzzles, upTo } from '../support/peg-search';

const never = () => false;

/** Runs `check` on small puzzles that the position class does not decide. */
function forSmallProblems(numRuns, check) {
  fc.assert(
    fc.property(smallPuzzles, fc.noBias(fc.nat()), (puzzle, seed) => {
      const problem = searchProblemOf(puzzle.board, puzzle.position, puzzle.finish);
      fc.pre(problem.length > 0 && problem.goals.length > 0);
      check(problem, puzzle, seeded(String(seed)));
    }),
    { numRuns, seed: 1 },
  );
}

/** A win that plays only these jumps, by plain search. */
function winWith(space, jumps) {
  const options = { width: 4096, scorer: distanceScorer(space), countWork: never };
  const found = beamSearch({ ...options, space: { ...space, jumps } });
  fc.pre(found.won || found.exhaustive);
  return found.won ? found.jumps : undefined;
}

/** Whether no win is left without a landmark's members. */
function blocksEveryWin(space, { isMember }) {
  return !winWith(
    space,
    space.jumps.filter((jump) => !isMember[jump]),
  );
}

describe('against plain search on small puzzles', () => {
  test('branch and cut gives the same verdict, and its wins replay', () => {
    const verdicts = new Set();
    forSmallProblems(1500, (problem, puzzle) => {
      const { isWinnable } = exhaust(puzzle);
      const { jumps, won, exhaustive } = new BranchAndCut(endingsOf(problem), never).run(Infinity);
      expect({ won, exhaustive }).toEqual({ won: isWinnable, exhaustive: !isWinnable });
      const end = after(puzzle.board, puzzle.position, movesOf(problem, jumps));
      expect(meets(end, puzzle.finish)).toBe(won);
      verdicts.add(won);
    });
    expect(verdicts.size).toBe(2);
  });

  test('some jumps are put in order if they can win, and otherwise give a true landmark', () => {
    const counts = { lines: 0, landmarks: 0 };
    forSmallProblems(1000, (problem, puzzle, random) => {
      const space = { ...forwardSpace(problem), target: problem.goals[0] };
      const jumps = space.jumps.filter(() => random(8));
      const { line, landmark } = findOrder(space, bitboardOf(problem.pegs), jumps, never);
      expect(!!line).toBe(!!winWith(space, jumps));
      counts[line ? 'lines' : 'landmarks']++;
      if (line) {
        expect(jumps).toEqual(expect.arrayContaining(line));
        const end = after(puzzle.board, puzzle.position, movesOf(problem, line));
        expect(searchProblemOf(puzzle.board, end).pegs).toEqual(space.target);
      } else {
        expect(jumps.filter((jump) => landmark.isMember[jump])).toEqual([]);
        expect(landmark.appliesTo(bitboardOf(problem.pegs))).toBe(true);
        expect(blocksEveryWin(space, landmark)).toBe(true);
      }
    });
    expect(Math.min(counts.lines, counts.landmarks)).toBeGreaterThan(100);
  });

  test('a region gives a true landmark for every ending that it applies to', () => {
    let checked = 0;
    forSmallProblems(100, (problem, _, random) => {
      const space = endingsOf(problem);
      fc.pre(space.length > 0 && space.starts.length > 0);
      const counts = Float64Array.from(space.jumps, () => (random(3) ? 0 : random(100) / 100));
      const start = bitboardOf(space.starts[random(space.starts.length)].pegs);
      const toEndings = space.starts.map(({ pegs }) => ({
        backwardStart: bitboardOf(pegs),
        forwards: {
          ...forwardSpace(problem),
          target: complement(space.tables, pegs),
          length: space.length,
        },
      }));
      for (const { build, total } of new RegionFinder(space).find(start, counts, 0.95)) {
        const landmark = build();
        expect(landmark.members.reduce((sum, jump) => sum + counts[jump], 0)).toBeCloseTo(total);
        expect(landmark.appliesTo(start)).toBe(true);
        for (const { backwardStart, forwards } of toEndings) {
          if (!landmark.appliesTo(backwardStart)) continue;
          expect(blocksEveryWin(forwards, landmark)).toBe(true);
          checked++;
        }
      }
    });
    expect(checked).toBeGreaterThan(1000);
  });

  test('a certificate of random numbers never rules out a win', () => {
    const counts = { wins: 0, ruledOut: 0 };
    forSmallProblems(500, (problem, _, random) => {
      const space = { ...forwardSpace(problem), target: problem.goals[0] };
      const root = rootOf(space, space.starts[0]);
      // Ban most jumps, or no random weights would ever hold for all that are left.
      const jumps = winWith(space, space.jumps);
      root.isBanned.set(space.jumps.map((jump) => +!jumps?.includes(jump)));
      const certificate = Float64Array.from(problem.board.holes, () => random(200) - 100);
      const isRuledOut = new Bounds(space.tables).learn(certificate, [], root);
      expect(isRuledOut && !!jumps).toBe(false);
      counts.wins += +!!jumps;
      counts.ruledOut += +isRuledOut;
    });
    expect(Math.min(counts.wins, counts.ruledOut)).toBeGreaterThan(20);
  });
});

describe('on the hard vectors', () => {
  const rows = vectors('hard')
    .filter(({ verdict }) => verdict)
    .map(({ board: name, pegs, verdict }) => {
      const board = boardNamed(name);
      const position = withPegs(board, pegs);
      return { board, position, verdict, problem: searchProblemOf(board, position) };
    })
    .filter(({ problem }) => problem.goals.length);

  test('branch and cut decides nearly all, and agrees with each', () => {
    let decided = 0;
    for (const { board, position, verdict, problem } of rows) {
      const { jumps, won, exhaustive } = new BranchAndCut(endingsOf(problem), never).run(2_000_000);
      if (!won && !exhaustive) continue;
      decided++;
      expect(won ? 'winnable' : 'lost').toBe(verdict);
      expect(meets(after(board, position, movesOf(problem, jumps)))).toBe(won);
    }
    expect(decided).toBeGreaterThan(0.9 * rows.length);
  });

  test('a search in parts does the same work as one run, and a spent budget proves nothing', () => {
    const lost = rows.filter(
      ({ verdict, problem }) => verdict === 'lost' && endingsOf(problem).starts.length,
    );
    for (const { problem } of lost.filter((_, index) => index % 10 === 0)) {
      let wholeWork = 0;
      const counting = (work) => never((wholeWork += work));
      expect(new BranchAndCut(endingsOf(problem), counting).run(Infinity).exhaustive).toBe(true);

      let partsWork = 0;
      const search = new BranchAndCut(endingsOf(problem), (work) => never((partsWork += work)));
      while (!search.run(1000).exhaustive) expect(search.progress).toBeLessThan(1);
      expect([partsWork, search.progress]).toEqual([wholeWork, 1]);

      const short = workCounter(upTo(wholeWork - 1));
      expect(new BranchAndCut(endingsOf(problem), short).run(Infinity).exhaustive).toBe(false);
    }
  });
});
