import fc from 'fast-check';
import { seeded } from '../../src/engine/core/random';
import { withPegs } from '../../src/engine/games/pegs/board/board';
import { bitboardOf } from '../../src/engine/games/pegs/solver/bitboard';
import { Bounds } from '../../src/engine/games/pegs/solver/integer/bounds';
import { BranchAndCut } from '../../src/engine/games/pegs/solver/integer/branch-and-cut';
import { findOrder } from '../../src/engine/games/pegs/solver/integer/order';
import { RegionFinder } from '../../src/engine/games/pegs/solver/integer/region-landmarks';
import { Relaxation } from '../../src/engine/games/pegs/solver/integer/relaxation';
import { rootOf } from '../../src/engine/games/pegs/solver/integer/subproblem';
import { Simplex } from '../../src/engine/games/pegs/solver/pruning/simplex';
import { movesOf, searchProblemOf } from '../../src/engine/games/pegs/solver/search-problem';
import {
  afterFirstJump,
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
      const search = new BranchAndCut(endingsOf(problem), never);
      const { jumps, won, exhaustive } = search.run(Infinity);
      expect(search.run(Infinity)).toEqual({ jumps, won, exhaustive });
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
        // It may also be used for other starts, such as this one with a peg moved.
        const empty = complement(space.tables, problem.pegs);
        for (const hole of empty.filter(() => !random(4))) {
          const pegs = problem.pegs.with(random(problem.pegs.length), hole);
          if (!landmark.appliesTo(bitboardOf(pegs))) continue;
          expect(blocksEveryWin({ ...space, starts: [{ pegs, played: [] }] }, landmark)).toBe(true);
        }
        const [{ pegs }] = afterFirstJump(space).starts.concat(space.starts);
        const next = {
          ...space,
          starts: [{ pegs, played: [] }],
          length: pegs.length - space.target.length,
        };
        if (landmark.appliesTo(bitboardOf(pegs))) expect(blocksEveryWin(next, landmark)).toBe(true);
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

describe('when its parts fail', () => {
  afterEach(() => jest.restoreAllMocks());

  /** Checks every verdict that is reached within a small budget, and returns how many there were. */
  function checkVerdicts(numRuns, maxLength) {
    let decided = 0;
    forSmallProblems(numRuns, (problem, puzzle) => {
      fc.pre(problem.length <= maxLength);
      const search = new BranchAndCut(endingsOf(problem), workCounter(upTo(300_000)));
      const { won, exhaustive } = search.run(Infinity);
      if (!won && !exhaustive) return;
      expect(won).toBe(exhaust(puzzle).isWinnable);
      decided++;
    });
    return decided;
  }

  test('a simplex that returns nonsense causes no wrong verdict', () => {
    const random = seeded('nonsense');
    const nonsense = [
      () => NaN,
      () => 0,
      () => (random(9) ? 1 : Infinity),
      () => random(200) - 100,
      (isLandmarkRow) => (isLandmarkRow ? random(200) : 0),
    ];
    const { findCertificate } = Simplex.prototype;
    jest.spyOn(Simplex.prototype, 'findCertificate').mockImplementation(function (rhs) {
      const certificate = findCertificate.call(this, rhs);
      if (random(3)) return certificate;
      const weightOf = nonsense[random(nonsense.length)];
      return Float64Array.from(rhs, (_, row) => weightOf(row >= this.equations));
    });
    expect(checkVerdicts(500, 8)).toBeGreaterThan(450);
  });

  test('branching alone finds every win, if the relaxation finds none', () => {
    const { solve } = Relaxation.prototype;
    jest.spyOn(Relaxation.prototype, 'solve').mockImplementation(function (subproblem) {
      const solution = solve.call(this, subproblem);
      return solution && this.finish(subproblem, solution.counts);
    });
    expect(checkVerdicts(300, 8)).toBeGreaterThan(270);
  });

  test('a budget that runs out at any point never makes a win a loss', () => {
    forSmallProblems(300, (problem) => {
      let work = 0;
      fc.pre(
        new BranchAndCut(endingsOf(problem), (more) => never((work += more))).run(Infinity).won,
      );
      for (let eighths = 0; eighths < 8; eighths++) {
        const countWork = workCounter(upTo((work * eighths) / 8));
        expect(new BranchAndCut(endingsOf(problem), countWork).run(Infinity).exhaustive).toBe(
          false,
        );
      }
    });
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
