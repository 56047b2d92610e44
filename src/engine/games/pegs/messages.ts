/**
 * What peg solitaire tells its player.
 * @module
 */
import type { GameMessages } from '../../core/backend';
import { all, either, holes, type Message, type Phrase } from '../../core/message';
import {
  countLeft,
  countPieces,
  type Move,
  occupiedCells,
  outcomeOf,
  type Position,
} from '../../core/rules';
import type { Board } from './board/board';
import { figureOf } from './board/figures';
import { isEnglishCentre, namedBoard } from './board/named';
import { type PegPuzzle, vacancyOf } from './puzzle';
import { noSuchHole } from './rules';

/** More missed holes than this are counted, not listed. */
const MAX_LISTED = 6;

/** A board's name. */
export function nameBoard(board: Board): Message {
  const drawn = board.lattice === 'diagonal' ? 'own-diagonal' : 'own';
  return { kind: `board.${namedBoard(board)?.name ?? drawn}` };
}

function nameClassicStart({ board, start, reverse }: PegPuzzle): Message | undefined {
  if (reverse) return undefined;
  const figure = figureOf(board, start);
  if (figure) return { kind: `figure.${figure}` };
  const empty = vacancyOf(start);
  if (isEnglishCentre(board, empty)) return { kind: 'name.central' };
  return empty ? { kind: 'name.vacancy', board: nameBoard(board), hole: holes(empty) } : undefined;
}

function namePuzzle(puzzle: PegPuzzle): Message {
  const { board, start, goal } = puzzle;
  const base = nameClassicStart(puzzle) ?? {
    kind: 'name.pegs',
    board: nameBoard(board),
    count: countPieces(start),
  };
  const name: Message = puzzle.reverse ? { kind: 'name.reverse', name: base } : base;
  if (goal.kind === 'anywhere') return name;
  if (goal.kind === 'figure') return { kind: 'name.leaving', name, count: goal.holes.length };
  if (isEnglishCentre(board, goal.holes[0])) return { kind: 'name.centred', name };
  return { kind: 'name.finishing', name, hole: holes(...goal.holes) };
}

function describeGoal({ goal, reverse }: PegPuzzle): Message | undefined {
  if (goal.kind === 'figure') return { kind: 'goal.figure', count: goal.holes.length };
  if (reverse) {
    return goal.kind === 'hole'
      ? { kind: 'goal.holeEmpty', hole: holes(...goal.holes) }
      : { kind: 'goal.oneEmpty' };
  }
  return goal.kind === 'hole' ? { kind: 'goal.hole', hole: holes(...goal.holes) } : undefined;
}

function instruction(puzzle: PegPuzzle): Message {
  const { goal, reverse } = puzzle;
  if (reverse) return { kind: 'pegs.instructionReverse', goal: describeGoal(puzzle) };
  if (goal.kind === 'figure') return { kind: 'pegs.instructionFigure', count: goal.holes.length };
  if (goal.kind === 'hole') return { kind: 'pegs.instructionHole', hole: holes(...goal.holes) };
  return { kind: 'pegs.instruction' };
}

function status({ rules, goal, reverse }: PegPuzzle, position: Position): Message {
  const count = countLeft(rules, position);
  if (reverse) return { kind: 'pegs.emptyLeft', count };
  const outcome = outcomeOf(rules, position);
  if (outcome === 'playing') return { kind: 'pegs.left', count };
  if (goal.kind === 'anywhere' || (outcome === 'won' && goal.kind === 'hole')) {
    return count > 4 ? { kind: 'pegs.ratedPoor', count } : { kind: 'pegs.rated', count };
  }
  return { kind: outcome === 'won' ? 'pegs.goalReached' : 'pegs.goalMissed', count };
}

function ending({ rules, goal, reverse }: PegPuzzle, position: Position): Message {
  if (rules.isWon(position)) return { kind: 'pegs.won' };
  if (goal.kind === 'anywhere') return { kind: 'pegs.stuck' };
  if (goal.kind === 'hole') {
    const hole = holes(...goal.holes);
    if (reverse) return { kind: 'pegs.notOnlyEmpty', hole };
    if (countPieces(position) > 1) return { kind: 'pegs.stuckShortOfHole', hole };
    return { kind: 'pegs.wrongHole', hole, last: holes(...occupiedCells(position)) };
  }
  const missed = goal.holes.filter((hole) => !position[hole - 1]);
  if (!missed.length)
    return { kind: 'pegs.extraPegs', count: countPieces(position) - goal.holes.length };
  if (missed.length > MAX_LISTED) return { kind: 'pegs.missedMany', count: missed.length };
  return { kind: 'pegs.missedHoles', count: missed.length, holes: listHoles(missed) };
}

function selected(_: Position, cell: number, moves: readonly Move[]): Message {
  const hole = holes(cell);
  if (!moves.length) return { kind: 'pegs.selectedStuck', hole };
  return { kind: 'pegs.selected', hole, targets: either(moves.map(({ to }) => holes(to))) };
}

/** Holes as a list in words: `4, 9 and 17`. */
export function listHoles(cells: readonly number[]): Phrase {
  return all(cells.map((cell) => holes(cell)));
}

/** The messages of peg solitaire. */
export const pegMessages: GameMessages<PegPuzzle> = {
  name: namePuzzle,
  isClassic: (puzzle) => nameClassicStart(puzzle) !== undefined,
  goal: describeGoal,
  instruction,
  status,
  ending,
  selected,
  played: (_, { from, to }) => ({ kind: 'pegs.jumped', move: holes(from, to) }),
  canMoveAgain: (played) => ({ kind: 'pegs.canJumpAgain', played }),
  noSuchCell: noSuchHole,
};
