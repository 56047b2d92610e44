/**
 * The rules of peg solitaire.
 * @module
 */
import { countPieces, type Move, type Position, type Rules } from '../../core/game';
import { quote, type Message } from '../../core/message';
import { ok, refuse, type Result } from '../../core/result';
import type { Board, Jump } from './board/board';

/** The refusal for a hole that the board does not have. */
export function noSuchHole(text: string | number): Message {
  return { kind: 'pegs.noSuchHole', text: quote(String(text)) };
}

/** The rules on one board, with the holes to finish on; without them, one peg anywhere wins. */
export function pegRules(board: Board, finish?: readonly number[]): Rules {
  const { jumpsFrom, points } = board;
  const jumpOf = ({ from, to }: Move): Jump | undefined =>
    jumpsFrom[from - 1].find((jump) => jump.to === to);
  /** Another jump would leave too few pegs for the goal. */
  const isSpent = (position: Position): boolean =>
    finish !== undefined && countPieces(position) <= finish.length;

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
    id: `pegs?${board.id}${finish ? `&finish=${finish.join()}` : ''}`,
    points,
    chains: true,
    apply,
    moves,
    reaches: (move) => jumpOf(move) !== undefined,
    isWon: (position) =>
      countPieces(position) === (finish?.length ?? 1) &&
      (finish?.every((hole) => position[hole - 1]) ?? true),
  };
}
