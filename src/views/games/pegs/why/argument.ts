/**
 * A proof as an argument to read: its sentences in order, and the boards that they speak of.
 * @module
 */
import { countPieces, occupiedCells, type Position } from '../../../../engine/core/rules';
import type { Message } from '../../../../engine/core/message';
import type { Jump } from '../../../../engine/games/pegs/board/board';
import { pegsAtGoal } from '../../../../engine/games/pegs/goal';
import { listHoles } from '../../../../engine/games/pegs/messages';
import type { PegPuzzle } from '../../../../engine/games/pegs/puzzle';
import type {
  Colouring,
  ColoursProof,
  MarksProof,
  Proof,
  StuckProof,
  WeightsProof,
} from '../../../../engine/games/pegs/solver/proofs/types';
import type { Scene } from '../../../board/scene';
import { withMinusSign } from '../../../language/numbers';

/** One step of an argument, with the sum or the counts that it rests on. */
export interface Reason {
  message: Message;
  sum?: { of: 'pegs' | 'goal'; text: string };
  table?: Colouring;
  /** A small picture of its own, where the board shows something else. */
  picture?: Pick<Scene, 'colours' | 'outlined'>;
  /** The holes that the sentence points at, to be named for those who cannot see the board. */
  cells?: readonly number[];
  /** The argument behind the sentence, which is folded away. */
  steps?: Reason[];
}

/** What the page says and draws. */
export interface Argument {
  scene: Scene;
  reasons: Reason[];
  conclusion: Message;
  /** The id of the lesson that teaches the idea. */
  lesson: string;
}

function byColours({ jumps, colourings }: ColoursProof): Argument {
  const [first, second] = colourings;
  const { goal, ends } = first;
  let conclusion: Message = { kind: 'why.allOdd' };
  if (goal) {
    const wrong = goal.findIndex((count, colour) => count % 2 !== ends[colour]);
    conclusion = {
      kind: 'why.wrongCount',
      colour: wrong,
      count: goal[wrong],
      odd: ends[wrong],
    };
  } else if (second) {
    conclusion = { kind: 'why.noSuchHole', first: ends.indexOf(1), second: second.ends.indexOf(1) };
  }
  return {
    scene: { colours: first.colours },
    reasons: [
      { message: { kind: 'why.stripes' } },
      { message: { kind: 'why.flips' } },
      { message: { kind: 'why.jumps', jumps, odd: jumps % 2 }, table: first },
      ...(second
        ? [{ message: { kind: 'why.otherStripes' }, picture: second, table: second } as const]
        : []),
    ],
    conclusion,
    lesson: 'colours',
  };
}

function byMarks({ markings }: MarksProof): Argument {
  const [{ holes, count, goal }] = markings;
  const kind = goal === undefined ? 'why.marksLast' : 'why.marksCount';
  const counts = markings.map((marking, index): Reason => ({
    message: { kind, count: marking.count, odd: marking.count % 2 },
    picture: index ? { outlined: marking.holes } : undefined,
    cells: marking.holes,
  }));
  return {
    scene: { outlined: holes },
    reasons: [{ message: { kind: 'why.marks' } }, ...counts],
    conclusion:
      goal === undefined
        ? { kind: 'why.marksNoHole' }
        : { kind: 'why.marksGoal', goal, odd: count % 2 },
    lesson: 'colours',
  };
}

/** The weights on these holes, added up in writing: `2 + 1 − 1 = 2`. Zeros are left out. */
function calculationOf(weights: readonly number[], cells: readonly number[]): string {
  const terms = cells.map((hole) => weights[hole - 1]).filter(Boolean);
  const total = withMinusSign(terms.reduce((sum, term) => sum + term, 0));
  if (terms.length < 2) return total;
  return `${terms.map(withMinusSign).join(' + ').replaceAll('+ −', '− ')} = ${total}`;
}

/** Why the last peg can end only on some holes. The board shows weights, so each step has a picture. */
function classSteps(proof: ColoursProof | MarksProof): Reason[] {
  if (proof.form === 'marks') {
    return byMarks(proof).reasons.map((step) => ({
      ...step,
      picture: step.cells && { outlined: step.cells },
    }));
  }
  const [stripes, ...rest] = byColours(proof).reasons;
  return [
    { ...stripes, picture: proof.colourings[0] },
    ...rest,
    { message: { kind: 'why.oneOdd' } },
  ];
}

/** What a win needs, by weight. */
function needs({ goal }: PegPuzzle, proof: WeightsProof): Reason[] {
  const { weights, against, ending, finishes, classStep } = proof;
  const sum = { of: 'goal', text: calculationOf(weights, ending) } as const;
  if (against === 'goal')
    return [{ message: { kind: goal.kind === 'anywhere' ? 'why.needHole' : 'why.needGoal' }, sum }];
  const last: Reason = ending.length
    ? { message: { kind: 'why.needLastJump' }, sum }
    : { message: { kind: 'why.noLastJump' } };
  if (!classStep) return [last];
  return [
    { message: { kind: 'why.finishes' }, cells: finishes, steps: classSteps(classStep) },
    last,
  ];
}

function byWeights(puzzle: PegPuzzle, position: Position, proof: WeightsProof): Argument {
  const { weights, total, needed, ending } = proof;
  const trouble = proof.trouble.filter((hole) => !puzzle.rules.goalCells.includes(hole));
  const weightOf = (hole: number): number => weights[hole - 1];
  // The best example is a jump that can be played, onto a heavy hole.
  const isOpen = ({ from, over, to }: Jump): number =>
    position[from - 1] * position[over - 1] * (1 - position[to - 1]);
  const [jump] = puzzle.board.jumps.toSorted(
    (a, b) => isOpen(b) - isOpen(a) || weightOf(b.to) - weightOf(a.to),
  );
  const [start, middle, end] = [jump.from, jump.over, jump.to].map((hole) =>
    withMinusSign(weightOf(hole)),
  );
  const blame: Reason = { message: { kind: 'why.trouble', count: trouble.length }, cells: trouble };

  return {
    scene: {
      weights,
      outlined: proof.against === 'lastJump' ? ending : [],
      flagged: trouble,
      starred: proof.classStep ? proof.finishes : [],
      arrows: [{ kind: 'guide', move: jump }],
    },
    reasons: [
      {
        message: { kind: 'why.weights', start, middle, end },
        cells: [jump.from, jump.over, jump.to],
      },
      { message: { kind: 'why.neverUp' } },
      {
        message: { kind: 'why.total' },
        sum: { of: 'pegs', text: calculationOf(weights, occupiedCells(position)) },
      },
      ...(trouble.length ? [blame] : []),
      ...needs(puzzle, proof),
    ],
    conclusion: ending.length
      ? { kind: 'why.tooLight', total: withMinusSign(total), needed: withMinusSign(needed) }
      : { kind: 'why.so' },
    lesson: 'weights',
  };
}

/** Why no jump can be played, or none could help. */
function whyStuck({ goal }: PegPuzzle, position: Position, { tooFew }: StuckProof): Message[] {
  const count = countPieces(position);
  const needed = pegsAtGoal(goal);
  if (count !== needed)
    return [{ kind: 'why.counts', count, needed }, { kind: tooFew ? 'why.tooFew' : 'why.noJump' }];
  const holes = listHoles(occupiedCells(position));
  const misplaced: Message = { kind: 'why.wrongPlace', count, holes, goal: listHoles(goal.holes) };
  return count === 1 ? [misplaced] : [misplaced, { kind: 'why.tooFew' }];
}

/** Puts the proof that a position is lost into words and pictures. */
export function argumentOf(puzzle: PegPuzzle, position: Position, proof: Proof): Argument {
  if (proof.kind === 'weights') return byWeights(puzzle, position, proof);
  if (proof.kind === 'class') return proof.form === 'colours' ? byColours(proof) : byMarks(proof);
  if (proof.kind === 'search') {
    const count = proof.positions;
    const messages: Message[] = [
      { kind: 'why.noShortProof' },
      count ? { kind: 'why.searched', count } : { kind: 'why.searchedAll' },
    ];
    return {
      scene: {},
      reasons: messages.map((message) => ({ message })),
      conclusion: { kind: 'why.searchEnd' },
      lesson: 'three',
    };
  }

  return {
    scene: {
      flagged: occupiedCells(position).filter((hole) => !puzzle.rules.goalCells.includes(hole)),
    },
    reasons: whyStuck(puzzle, position, proof).map((message) => ({ message })),
    conclusion: { kind: 'why.stuck' },
    lesson: 'strand',
  };
}
