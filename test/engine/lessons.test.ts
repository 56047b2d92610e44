import ENGLISH_MESSAGES from '../../data/messages/en.json';
import { puzzleAt } from '../../src/engine/address';
import { countPieces } from '../../src/engine/core/rules';
import { stripeColours } from '../../src/engine/games/pegs/lessons';
import { SOLVERS } from '../../src/engine/games/solvers';
import {
  countLessons,
  LESSON_STEPS,
  LESSONS,
  lessonStepOf,
} from '../../src/engine/lessons/lessons';
import { listingOf } from '../../src/engine/library/packs/packs';

const WHOLE_GAMES = ['central-7', 'central-8', 'central-9', 'triangle-4'];
const stepCalled = (id) => LESSON_STEPS.find((step) => step.id === id);
const pegsOf = (position) => position.flatMap((peg, at) => (peg ? [at + 1] : []));
const nextOf = ({ rules }, position) =>
  rules.moves(position).map((move) => rules.apply(position, move).value);

/** Plain exhaustive search. */
function judge(puzzle) {
  const known = new Map();
  const finish = puzzle.rules.goalCells;
  return function canWin(position) {
    const jumpsLeft = countPieces(position) - finish.length;
    // A jump fills one hole, and a cleared centre never fills.
    if (finish.filter((hole) => !position[hole - 1]).length > jumpsLeft) return false;
    if (puzzle.game === 'tiles' && !position[4]) return false;
    const key = position.join();
    if (!known.has(key))
      known.set(key, puzzle.rules.isWon(position) || nextOf(puzzle, position).some(canWin));
    return known.get(key);
  };
}

/** Every pair of a winnable position and a lost one that a move leads to. */
function wrongMoves({ puzzle }) {
  const canWin = judge(puzzle);
  const sound = new Map([[puzzle.start.join(), puzzle.start]]);
  const wrong = [];
  for (const before of sound.values()) {
    for (const now of nextOf(puzzle, before)) {
      if (canWin(now)) sound.set(now.join(), now);
      else wrong.push([before, now]);
    }
  }
  return wrong;
}

const faultOf = (step, positions) =>
  SOLVERS[step.puzzle.game].lessonFault(step, ...positions.slice(-2));

function faultAfter(id, text) {
  const step = stepCalled(id);
  const positions = [step.puzzle.start];
  for (const [from, to] of text.split(' ').map((move) => move.split('-').map(Number))) {
    positions.push(step.puzzle.rules.apply(positions.at(-1), { from, to }).value);
  }
  expect(judge(step.puzzle)(positions.at(-1))).toBe(false);
  return faultOf(step, positions);
}

test('there are twelve lessons for pegs and four for tiles, each short but for the central game', () => {
  expect(LESSONS.filter(({ game }) => game === 'pegs').length).toBeGreaterThanOrEqual(12);
  expect(LESSONS.filter(({ game }) => game === 'tiles').length).toBeGreaterThanOrEqual(4);
  expect(LESSONS.filter(({ steps }) => steps.length > 4).map(({ id }) => id)).toEqual(['central']);
});

test('each lesson and step has its words, and no words are left over', () => {
  const wanted = [
    ...LESSONS.map(({ name }) => name.kind),
    ...LESSON_STEPS.map(({ text }) => text.kind),
  ];
  const written = Object.keys(ENGLISH_MESSAGES).filter((key) =>
    /^lesson\.|^step\..*-\d$/.test(key),
  );
  expect(written.sort()).toEqual(wanted.sort());
});

test('only a repeat shares its puzzle with another step, and only whole games are in the packs', () => {
  const firsts = LESSON_STEPS.filter(({ isRepeat }) => !isRepeat);
  expect(new Set(firsts.map(({ puzzle }) => puzzle.key)).size).toBe(firsts.length);
  const listed = LESSON_STEPS.filter(
    ({ id, puzzle }) => listingOf(puzzle.key) && !WHOLE_GAMES.includes(id),
  );
  expect(listed.map(({ id }) => id)).toEqual([]);
});

test('a label makes a step only of that step’s own puzzle', () => {
  expect(lessonStepOf(puzzleAt('pegs?pegs=15,16&finish=17&lesson=jump-1'))).toBe(LESSON_STEPS[0]);
  expect(lessonStepOf(puzzleAt('pegs?pegs=15,16&finish=17'))).toBeUndefined();
  expect(lessonStepOf(puzzleAt('pegs?pegs=15,16&lesson=jump-1'))).toBeUndefined();
});

test('a lesson is done when all of its steps are won', async () => {
  const results = new Map(
    LESSON_STEPS.slice(0, 6).map(({ puzzle }, at) => [puzzle.key, { won: at < 5 }]),
  );
  expect(await countLessons({ results: { of: async () => results } })).toEqual({
    done: 1,
    total: LESSONS.length,
  });
});

describe.each(LESSON_STEPS)('step $id', (step) => {
  const { puzzle, plan } = step;

  test('can be won by way of its plan', () => {
    expect(puzzle.rules.isWon(puzzle.start)).toBe(false);
    expect(judge(puzzle)(plan.at(-1)?.positions.at(-1) ?? puzzle.start)).toBe(true);
  });

  if (WHOLE_GAMES.includes(step.id)) return;
  test('has wrong moves, and each gets a word of its own', () => {
    const kinds = wrongMoves(step).map((positions) => faultOf(step, positions).message.kind);
    expect(kinds.length).toBeGreaterThan(0);
    expect(kinds).not.toContain('fault.lost');
  });
});

test('a package clears a line, a block or an L, and its helper goes out and comes home', () => {
  const packages = LESSON_STEPS.flatMap(({ puzzle, plan }) =>
    plan.filter((part) => part.helper).map((part) => [puzzle, part]),
  );
  const shapes = packages.map(([{ board }, { moves, positions, outline, helper }]) => {
    expect(pegsOf(positions.at(-1))).toEqual(
      pegsOf(positions[0]).filter((hole) => !outline.includes(hole)),
    );
    const out = moves.find(({ from }) => from === helper);
    expect(moves.at(-1)).toEqual({ from: out.to, to: helper });
    const span = (axis) => new Set(outline.map((hole) => board.holes[hole - 1][axis])).size;
    return `${outline.length} in ${[span('row'), span('column')].sort().join('×')}`;
  });
  expect(new Set(shapes)).toEqual(new Set(['3 in 1×3', '6 in 2×3', '6 in 3×4']));
});

test('the steps of the central game are the packages of the whole', () => {
  const { steps } = LESSONS.find(({ id }) => id === 'central');
  expect(steps.slice(0, 6).flatMap(({ plan }) => plan)).toEqual(steps.at(-1).plan.slice(0, -1));
});

test.each(LESSON_STEPS.filter((step) => step.stripes))(
  'the colours of $id foretell the last peg',
  ({ puzzle, stripes }) => {
    const colours = stripeColours(puzzle.board, stripes);
    for (const { from, over, to } of puzzle.board.jumps) {
      expect([from, over, to].map((hole) => colours[hole - 1]).sort()).toEqual([0, 1, 2]);
    }
    const odd = [0, 1, 2].map(
      (colour) => pegsOf(puzzle.start).filter((hole) => colours[hole - 1] === colour).length % 2,
    );
    const oddOneOut = odd.findIndex((value) => odd.indexOf(value) === odd.lastIndexOf(value));
    const ends = (position) =>
      puzzle.rules.isWon(position) ? pegsOf(position) : nextOf(puzzle, position).flatMap(ends);
    expect(new Set(ends(puzzle.start).map((hole) => colours[hole - 1]))).toEqual(
      new Set([oddOneOut]),
    );
  },
);

test.each(LESSON_STEPS.filter((step) => step.weights))(
  'the weights of $id never rise, and none is to spare',
  (step) => {
    const { puzzle, weights } = step;
    const weigh = (holes) => holes.reduce((sum, hole) => sum + weights[hole - 1], 0);
    expect(weights).toHaveLength(puzzle.start.length);
    for (const { from, over, to } of puzzle.board.jumps)
      expect(weigh([from, over])).toBeGreaterThanOrEqual(weigh([to]));
    expect(weigh(pegsOf(puzzle.start))).toBe(weigh(puzzle.goal.holes));
    expect(wrongMoves(step).map((positions) => faultOf(step, positions).message.kind)).toContain(
      'fault.light',
    );
  },
);

test.each([
  ['jump-1', '16-14', { kind: 'fault.wrongHole' }, [14]],
  ['jump-2', '10-2', { kind: 'fault.stranded', count: 2 }, [2, 18]],
  ['strand-1', '15-17', { kind: 'fault.stranded', count: 1 }, [28]],
  ['corners-2', '1-9 3-11', { kind: 'fault.tooMany' }, []],
  ['chain-1', '28-16 16-18 11-25', { kind: 'fault.wrongHole' }, [25]],
  ['three-3', '17-19', { kind: 'fault.bystander' }, [17]],
  ['three-1', '16-4', { kind: 'fault.helper' }, [9]],
  ['six-1', '1-9 3-1', { kind: 'fault.leftBehind' }, []],
  ['triangle-3', '4-1 9-2', { kind: 'fault.missed' }, expect.any(Array)],
  ['weights-1', '8-22', { kind: 'fault.light' }, []],
  ['centre-1', '5-6', { kind: 'fault.centre' }, [5]],
  ['centre-1', '4-5 2-5', { kind: 'fault.cutOff' }, [1]],
  ['backwards-1', '2-1', { kind: 'fault.stuck', tile: '9' }, [3]],
  ['target-1', '2-1', { kind: 'fault.target', nearest: '11' }, []],
])('in %s, %s is told what went wrong', (id, moves, message, cells) => {
  expect(faultAfter(id, moves)).toMatchObject({ message, cells });
});
