/**
 * Makes peg puzzles, each with its key and its one address.
 * @module
 */
import type { Position } from '../../core/game';
import type { PegPuzzle } from '../../core/puzzle';
import { occupiedCells, type Board } from './board/board';
import { figureOf } from './board/figures';
import { namedBoard } from './board/named';
import { pegRules } from './rules';

/** The parameters that give a board: its name, if it has one. */
export function boardQuery(board: Board): string {
  const named = namedBoard(board);
  return named ? `board=${named.name}` : board.id;
}

/** The one empty hole of a board that is full otherwise, or 0. */
export function vacancyOf(start: Position): number {
  const empty = start.indexOf(0) + 1;
  return start.includes(0, empty) ? 0 : empty;
}

/** The puzzle on `board` that begins with `start`, and ends on the holes of `finish`. */
export function pegPuzzle(board: Board, start: Position, finish?: readonly number[]): PegPuzzle {
  const goalHoles = finish?.length ? [...new Set(finish)].sort((a, b) => a - b) : undefined;
  const goal = goalHoles ? `&finish=${goalHoles.join()}` : '';
  const empty = vacancyOf(start);
  const pegs = empty ? `empty=${empty}` : `pegs=${occupiedCells(start).join()}`;
  const figure = empty ? undefined : figureOf(board, start);
  return {
    game: 'pegs',
    board,
    start,
    finish: goalHoles,
    rules: pegRules(board, goalHoles),
    key: `pegs?${board.id}&${pegs}${goal}`,
    query: `${boardQuery(board)}&${figure ? `figure=${figure}` : pegs}${goal}`,
  };
}
