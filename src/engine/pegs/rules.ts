/**
 * The rules of peg solitaire.
 * @module
 */
import { countPieces, type Move, type Position, type Rules } from '../game';
import { ok, refuse, type Result } from '../result';
import type { Board, Jump } from './board';
import { noSuchHole, parseTurns } from './notation';
import { solve } from './solver/solve';

/** The rules on one board. */
export function pegRules(board: Board): Rules {
  const size = board.holes.length;
  const jumpsFrom = board.holes.map((_, index) => board.jumps.filter((j) => j.from === index + 1));
  const jumpOf = ({ from, to }: Move): Jump | undefined =>
    jumpsFrom[from - 1].find((jump) => jump.to === to);

  function apply(position: Position, move: Move): Result<Position> {
    const { from, to } = move;
    if (!(from >= 1 && from <= size)) return refuse(noSuchHole(String(from)));
    if (!(to >= 1 && to <= size)) return refuse(noSuchHole(String(to)));
    if (!position[from - 1]) return refuse('The starting location must contain a peg.');
    const over = jumpOf(move)?.over;
    if (!over) {
      return refuse('Starting and ending locations should have a position in between them.');
    }
    if (position[to - 1]) return refuse('The ending location must be empty.');
    if (!position[over - 1]) return refuse('The location jumped must contain a peg.');
    const next = position.slice();
    next[from - 1] = next[over - 1] = 0;
    next[to - 1] = 1;
    return ok(next);
  }

  function moves(position: Position): Move[] {
    const found: Move[] = [];
    for (let index = 0; index < size; index++) {
      if (!position[index]) continue;
      for (const { from, over, to } of jumpsFrom[index]) {
        if (position[over - 1] && !position[to - 1]) found.push({ from, to });
      }
    }
    return found;
  }

  return {
    id: board.id,
    points: board.points,
    apply,
    moves,
    reaches: (move) => jumpOf(move) !== undefined,
    isWon: (position) => countPieces(position) === 1,
    read: (text) => parseTurns(board, text),
    solve: (position, search) => solve(board, position, search),
  };
}
