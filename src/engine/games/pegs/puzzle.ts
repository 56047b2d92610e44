/**
 * Makes peg puzzles, each with its key and its one address.
 * @module
 */
import { joinQuery, type Puzzle } from '../../core/puzzle';
import { ok, refuse, type Result } from '../../core/result';
import { occupiedCells, type Position } from '../../core/rules';
import type { Board } from './board/board';
import { figureOf } from './board/figures';
import { namedBoard } from './board/named';
import { type Goal, goalOn, goalQuery } from './goal';
import { pegRules } from './rules';

/** A peg puzzle. */
export interface PegPuzzle extends Puzzle {
  game: 'pegs';
  board: Board;
  goal: Goal;
  /** A peg jumps over an empty hole, which gains a peg. */
  reverse: boolean;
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
export function pegPuzzle(
  board: Board,
  start: Position,
  finish?: readonly number[],
  reverse: boolean = false,
): PegPuzzle {
  const goal = goalOn(finish);
  const aim = goalQuery(goal, reverse);
  const empty = vacancyOf(start);
  const pegs = empty ? `empty=${empty}` : `pegs=${occupiedCells(start).join()}`;
  const figure = empty ? undefined : figureOf(board, start);
  return {
    game: 'pegs',
    board,
    start,
    goal,
    reverse,
    rules: pegRules(board, goal, reverse),
    key: `pegs?${joinQuery(board.id, pegs, aim)}`,
    query: joinQuery(boardQuery(board), figure ? `figure=${figure}` : pegs, aim),
  };
}

/** Refuses a reverse puzzle with a full board for its start or goal: every jump empties a hole. */
export function checkRoom(puzzle: PegPuzzle): Result<PegPuzzle> {
  const { start, goal, reverse } = puzzle;
  const isFull = !start.includes(0) || goal.holes.length === start.length;
  return reverse && isFull ? refuse({ kind: 'address.noEmptyHole' }) : ok(puzzle);
}
