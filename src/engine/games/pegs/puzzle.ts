/**
 * Makes peg puzzles, each with its key and its one address.
 * @module
 */
import { occupiedCells, type Position } from '../../core/rules';
import { joinQuery, type Puzzle } from '../../core/puzzle';
import type { Board } from './board/board';
import { figureOf } from './board/figures';
import { namedBoard } from './board/named';
import { goalOn, goalQuery, type Goal } from './goal';
import { pegRules } from './rules';

/** A peg puzzle. */
export interface PegPuzzle extends Puzzle {
  game: 'pegs';
  board: Board;
  goal: Goal;
}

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
  const goal = goalOn(finish);
  const empty = vacancyOf(start);
  const pegs = empty ? `empty=${empty}` : `pegs=${occupiedCells(start).join()}`;
  const figure = empty ? undefined : figureOf(board, start);
  return {
    game: 'pegs',
    board,
    start,
    goal,
    rules: pegRules(board, goal),
    key: `pegs?${joinQuery(board.id, pegs, goalQuery(goal))}`,
    query: joinQuery(boardQuery(board), figure ? `figure=${figure}` : pegs, goalQuery(goal)),
  };
}
