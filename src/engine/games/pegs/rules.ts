/**
 * The rules of peg solitaire.
 * @module
 */
import { countPieces, type Move, type Position, type Rules } from '../../core/rules';
import { quote, type Message } from '../../core/message';
import { joinQuery } from '../../core/puzzle';
import { ok, refuse, type Result } from '../../core/result';
import type { Board, Jump } from './board/board';
import { goalQuery, pegsAtGoal, type Goal } from './goal';

/** The refusal for a hole that the board does not have. */
export function noSuchHole(text: string | number): Message {
  return { kind: 'pegs.noSuchHole', text: quote(String(text)) };
}

/** The rules on one board, with one goal. */
export function pegRules(board: Board, goal: Goal): Rules {
  const { jumpsFrom, points } = board;
  const jumpOf = ({ from, to }: Move): Jump | undefined =>
    jumpsFrom[from - 1].find((jump) => jump.to === to);
  const movesToGoal = (position: Position): number => countPieces(position) - pegsAtGoal(goal);
  // The game ends once another jump would leave too few pegs for a figure.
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
    if (!position[over - 1]) return refuse({ kind: 'pegs.middleIsEmpty' });
    if (isSpent(position)) return refuse({ kind: 'play.over' });
    const next = position.slice();
    next[from - 1] = next[over - 1] = 0;
    next[to - 1] = 1;
    return ok(next);
  }

  function moves(position: Position): Move[] {
    const found: Move[] = [];
    if (isSpent(position)) return found;
    for (let index = 0; index < points.length; index++) {
      if (!position[index]) continue;
      for (const { from, over, to } of jumpsFrom[index]) {
        if (position[over - 1] && !position[to - 1]) found.push({ from, to });
      }
    }
    return found;
  }

  return {
    id: `pegs?${joinQuery(board.id, goalQuery(goal))}`,
    points,
    goalCells: goal.holes,
    get symmetries() {
      return board.symmetries;
    },
    chains: true,
    apply,
    moves,
    reaches: (move) => jumpOf(move) !== undefined,
    isWon: (position) =>
      movesToGoal(position) === 0 && goal.holes.every((hole) => position[hole - 1]),
    movesToGoal,
  };
}
