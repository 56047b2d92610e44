/**
 * Peg solitaire as a {@link Game}.
 * @module
 */
import { countPieces, outcomeOf, type Game, type Position } from '../../core/game';
import { all, either, holes, type Message } from '../../core/message';
import type { PegPuzzle } from '../../core/puzzle';
import { parsePegPuzzle } from './address';
import { readJumps } from './notation/read';

/** More holes than this are counted, not listed. */
const MAX_LISTED = 6;

function instruction({ finish }: PegPuzzle): Message {
  if (!finish) return { kind: 'pegs.instruction' };
  return finish.length > 1
    ? { kind: 'pegs.instructionFigure', count: finish.length }
    : { kind: 'pegs.instructionHole', hole: holes(finish[0]) };
}

function status({ rules, finish }: PegPuzzle, position: Position): Message {
  const count = countPieces(position);
  const outcome = outcomeOf(rules, position);
  if (outcome === 'playing') return { kind: 'pegs.left', count };
  if (!finish || (outcome === 'won' && count === 1)) {
    return count > 4 ? { kind: 'pegs.ratedPoor', count } : { kind: 'pegs.rated', count };
  }
  return { kind: outcome === 'won' ? 'pegs.goalReached' : 'pegs.goalMissed', count };
}

function ending({ rules, finish }: PegPuzzle, position: Position): Message {
  if (rules.isWon(position)) return { kind: 'pegs.won' };
  if (!finish) return { kind: 'pegs.stuck' };
  const count = countPieces(position);
  if (finish.length === 1) {
    const hole = holes(finish[0]);
    if (count > 1) return { kind: 'pegs.stuckShortOfHole', hole };
    return { kind: 'pegs.wrongHole', hole, last: holes(position.indexOf(1) + 1) };
  }
  const bare = finish.filter((hole) => !position[hole - 1]);
  if (!bare.length) return { kind: 'pegs.extraPegs', count: count - finish.length };
  if (bare.length > MAX_LISTED) return { kind: 'pegs.missedMany', count: bare.length };
  return { kind: 'pegs.missedHoles', count: bare.length, holes: all(bare.map((h) => holes(h))) };
}

/** The peg game. */
export const pegs: Game<PegPuzzle> = {
  name: 'pegs',
  startParams: ['empty', 'pegs', 'figure'],
  otherParams: ['board', 'shape', 'lattice', 'finish'],
  puzzle: parsePegPuzzle,
  read: readJumps,
  nameTurn: (_, moves) => holes(moves[0].from, ...moves.map(({ to }) => to)),
  played: (_, { from, to }) => ({ kind: 'pegs.jumped', move: holes(from, to) }),
  selected(_, cell, moves) {
    const hole = holes(cell);
    const targets = either(moves.map(({ to }) => holes(to)));
    return moves.length
      ? { kind: 'pegs.selected', hole, targets }
      : { kind: 'pegs.selectedStuck', hole };
  },
  instruction,
  status,
  ending,
};
