import fc from 'fast-check';
import { occupiedCells } from '../../src/engine/core/rules';
import { boardOf, withPegs, withVacancy } from '../../src/engine/games/pegs/board/board';
import { explain } from '../../src/engine/games/pegs/solver/proofs/explain';
import { SEEDED, vectors } from '../support/fixtures';
import { boardNamed, exhaust, isLegal, smallPuzzles, upTo } from '../support/peg-search';

const threeOf = ({ from, over, to }) => [from, over, to];
const bitsOf = (holes) => holes.reduce((bits, hole) => bits ^ (1n << BigInt(hole)), 0n);

/** Whether two sets of pegs differ by a sum of jumps, by elimination that shares nothing with the product. */
function classTest(board) {
  const basis = [];
  const reduce = (bits) =>
    basis.reduce((rest, row) => ((rest ^ row) < rest ? rest ^ row : rest), bits);
  for (const jump of board.jumps) {
    const rest = reduce(bitsOf(threeOf(jump)));
    if (rest) basis.push(rest);
  }
  return (pegs, others) => !reduce(bitsOf([...pegs, ...others]));
}

/** Checks a proof as its reader would. */
function check({ board, position, finish }, proof) {
  const pegs = occupiedCells(position);
  const goals = finish ? [finish] : board.holes.map((_, at) => [at + 1]);
  const jumps = pegs.length - goals[0].length;
  if (proof.kind === 'stuck') {
    expect(proof.tooFew).toBe(jumps <= 0);
    expect(proof.tooFew || !board.jumps.some((jump) => isLegal(position, jump))).toBe(true);
  } else if (proof.form === 'colours') {
    const count = (holes, colours) =>
      [0, 1, 2].map((c) => holes.filter((h) => colours[h - 1] === c).length);
    for (const { colours, counts, ends, goal } of proof.colourings) {
      expect(board.jumps.every((jump) => count(threeOf(jump), colours).join() === '1,1,1')).toBe(
        true,
      );
      expect(counts).toEqual(count(pegs, colours));
      expect(ends).toEqual(counts.map((now) => (now + jumps) % 2));
      expect(goal).toEqual(finish && count(finish, colours));
    }
    const fits = (goal) =>
      proof.colourings.every(({ colours, ends }) =>
        count(goal, colours).every((n, c) => n % 2 === ends[c]),
      );
    expect(goals.filter(fits)).toEqual([]);
  } else if (proof.form === 'marks') {
    const count = (holes, marked) => holes.filter((hole) => marked.includes(hole)).length;
    for (const marking of proof.markings) {
      expect(board.jumps.every((jump) => count(threeOf(jump), marking.holes) % 2 === 0)).toBe(true);
      expect(marking.count).toBe(count(pegs, marking.holes));
    }
    const fits = (goal) => proof.markings.every((m) => count(goal, m.holes) % 2 === m.count % 2);
    expect(goals.filter(fits)).toEqual([]);
  } else if (proof.kind === 'weights') {
    const weigh = (holes) => holes.reduce((sum, hole) => sum + proof.weights[hole - 1], 0);
    expect(proof.weights.filter(Number.isInteger)).toHaveLength(board.holes.length);
    expect(board.jumps.every(({ from, over, to }) => weigh([from, over]) >= weigh([to]))).toBe(
      true,
    );
    const isSameClass = classTest(board);
    const endings = goals
      .filter((goal) => isSameClass(goal, pegs))
      .flatMap((goal) =>
        board.jumps
          .filter(
            ({ from, over, to }) =>
              goal.includes(to) && !goal.includes(from) && !goal.includes(over),
          )
          .map(({ from, over, to }) => [from, over, ...goal.filter((hole) => hole !== to)]),
      );
    const least = Math.min(...(proof.against === 'goal' ? goals : endings).map(weigh));
    expect(proof.total).toBe(weigh(pegs));
    expect(proof.total).toBeLessThan(least);
    if (least < Infinity) expect([proof.needed, weigh(proof.ending)]).toEqual([least, least]);
    expect(pegs).toEqual(expect.arrayContaining(proof.trouble));
  } else expect(proof).toEqual({ kind: 'search', positions: expect.any(Number) });
}

test('every lost position has a proof that checks, and no other has', () => {
  const seen = new Set();
  const checks = (puzzle) => {
    const proof = explain(puzzle.board, puzzle.position, puzzle.finish, upTo(3_000_000));
    expect(proof === undefined).toBe(exhaust(puzzle).isWinnable);
    if (!proof) return;
    check(puzzle, proof);
    seen.add(proof.form ?? proof.against ?? proof.kind);
  };
  fc.assert(fc.property(smallPuzzles, checks), { ...SEEDED, numRuns: 200 });
  expect([...seen].sort()).toEqual(['colours', 'goal', 'lastJump', 'marks', 'search', 'stuck']);
});

test('one colouring shows the French board with its centre empty', () => {
  const board = boardNamed('french');
  expect(explain(board, withVacancy(board, 19), undefined, upTo(0))).toMatchObject({
    kind: 'class',
    jumps: 35,
    colourings: [{ counts: [12, 12, 12], ends: [1, 1, 1] }],
  });
});

test('two colourings are given where no hole has both of the colours that are left', () => {
  const board = boardOf('ooo-o.o-ooo', 'square');

  const proofs = [...Array(256).keys()]
    .map((bits) => ({ board, position: board.holes.map((_, at) => (bits >> at) & 1) }))
    .map((each) => [each, explain(board, each.position, undefined, upTo(100_000))])
    .filter(([, proof]) => proof?.colourings?.length === 2);
  expect(proofs.length).toBeGreaterThan(0);
  for (const [each, proof] of proofs) check(each, proof);
});

test('small weights show at least 80% of the lost Diamond vectors', () => {
  const board = boardNamed('diamond');
  const lost = vectors('hard').filter((row) => row.board === 'diamond' && row.verdict === 'lost');
  const byWeights = lost.filter(({ pegs }) => {
    const position = withPegs(board, pegs);
    const proof = explain(board, position, undefined, upTo(5_000_000));
    check({ board, position }, proof);
    return proof.kind === 'weights' && proof.weights.every((weight) => Math.abs(weight) < 10);
  });
  expect(byWeights.length / lost.length).toBeGreaterThanOrEqual(0.8);
});

test('there is no proof where the budget runs out first', () => {
  const { board: name, pegs } = vectors('hard')[440];
  const board = boardNamed(name);
  expect(explain(board, withPegs(board, pegs), undefined, upTo(1000))).toBeUndefined();
});
