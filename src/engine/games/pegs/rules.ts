/**
 * The rules of peg solitaire.
 * @module
 */
import { type Message, quote } from '../../core/message';
import { joinQuery } from '../../core/puzzle';
import { ok, refuse, type Result } from '../../core/result';
import { countLeft, type Move, type Position, type Rules } from '../../core/rules';
import type { Board, Jump } from './board/board';
import { type Goal, goalQuery, pegsAtGoal } from './goal';

/** The refusal for a hole that the board does not have. */
export function noSuchHole(text: string | number): Message {
  return { kind: 'pegs.noSuchHole', text: quote(String(text)) };
}

/** The rules on one board, with one goal, in one direction of play. */
export function pegRules(board: Board, goal: Goal, reverse: boolean): Rules {
  /** What a jumped hole holds before the jump. */
  const jumped = reverse ? 0 : 1;
  const atGoal = goal.kind === 'figure' ? 1 : jumped;
  const { jumpsFrom, points } = board;
  const jumpOf = ({ from, to }: Move): Jump | undefined =>
    jumpsFrom[from - 1].find((jump) => jump.to === to);
  const leftAtGoal = atGoal === jumped ? pegsAtGoal(goal) : points.length - pegsAtGoal(goal);
  const movesToGoal = (position: Position): number =>
    countLeft({ fills: reverse }, position) - leftAtGoal;
  // The game ends once another jump would leave too few pegs for a figure, or too many.
  const isSpent = (position: Position): boolean =>
    goal.kind === 'figure' && movesToGoal(position) <= 0;

  function apply(position: Position, move: Move): Result<Position> {
    const { from, to } = move;
    if (!(from >= 1 && from <= points.length)) return refuse(noSuchHole(from));
    if (!(to >= 1 && to <= points.length)) return refuse(noSuchHole(to));
    if (!position[from - 1]) return refuse({ kind: 'pegs.startIsEmpty' });
    const over = jumpOf(move)?.over;
    if (!over) return refuse({ kind: 'pegs.notAJump' });
    if (position[to - 1]) return refuse({ kind: 'pegs.endIsTaken' });
    if (position[over - 1] !== jumped)
      return refuse({ kind: reverse ? 'pegs.middleIsTaken' : 'pegs.middleIsEmpty' });
    if (isSpent(position)) return refuse({ kind: 'play.over' });
    const next = position.slice();
    next[from - 1] = 0;
    next[over - 1] = 1 - jumped;
    next[to - 1] = 1;
    return ok(next);
  }

  function moves(position: Position): Move[] {
    const found: Move[] = [];
    if (isSpent(position)) return found;
    for (let index = 0; index < points.length; index++) {
      if (!position[index]) continue;
      for (const { from, over, to } of jumpsFrom[index]) {
        if (position[over - 1] === jumped && !position[to - 1]) found.push({ from, to });
      }
    }
    return found;
  }

  return {
    id: `pegs?${joinQuery(board.id, goalQuery(goal, reverse))}`,
    points,
    goalCells: goal.holes,
    get symmetries() {
      return board.symmetries;
    },
    chains: true,
    fills: reverse,
    apply,
    moves,
    reaches: (move) => jumpOf(move) !== undefined,
    isWon: (position) =>
      movesToGoal(position) === 0 && goal.holes.every((hole) => position[hole - 1] === atGoal),
    movesToGoal,
  };
}
