/**
 * Converts between the game's terms and the solver's, whose holes and jumps are indexes from 0.
 * @module
 */
import type { Move, Position } from '../../../core/rules';
import type { Board, Jump } from '../board/board';
import { tablesOf, type BoardTables } from './bitboard';
import { classesOf, classOf } from './pruning/position-class';

/** A start position and its goal. */
export interface SearchProblem {
  board: Board;
  tables: BoardTables;
  pegs: number[];
  /** The holes that must hold the last pegs. If absent, the goal is one peg anywhere. */
  finish?: number[];
  /** The winning positions in the start's position class. If there are none, the start is lost. */
  goals: number[][];
  /** How many jumps a win takes. */
  length: number;
}

/** The problem of playing from `position` to pegs on `holes`, which are numbered from 1. */
export function searchProblemOf(
  board: Board,
  position: Position,
  holes?: readonly number[],
): SearchProblem {
  const pegs: number[] = [];
  position.forEach((peg, hole) => peg && pegs.push(hole));
  const finish = holes?.map((hole) => hole - 1);
  const classes = classesOf(board);
  const startClass = classOf(classes, pegs);
  const goals: number[][] = [];
  if (!finish) classes.forEach((other, hole) => other === startClass && goals.push([hole]));
  else if (classOf(classes, finish) === startClass) goals.push(finish);
  const length = pegs.length - (finish?.length ?? 1);
  return { board, tables: tablesOf(board), pegs, finish, goals, length };
}

/** Whether the start is a win already. */
export function isWon({ pegs, finish, length }: SearchProblem): boolean {
  return length === 0 && (!finish || finish.every((hole) => pegs.includes(hole)));
}

/** Converts jump indexes to moves. */
export function movesOf({ tables }: SearchProblem, jumps: readonly number[]): Move[] {
  return jumps.map((jump) => ({ from: tables.from[jump] + 1, to: tables.to[jump] + 1 }));
}

/** The turns of a line. A first jump from the hole `landed` continues an earlier turn, and is free. */
export function turnsOf(line: readonly Move[], landed?: number): number {
  return line.filter(({ from }, index) => from !== (index ? line[index - 1].to : landed)).length;
}

/** The position after a jump, or `undefined` if the jump is not legal. */
export function afterJump(position: Position, { from, over, to }: Jump): Position | undefined {
  if (!position[from - 1] || !position[over - 1] || position[to - 1]) return undefined;
  const next = [...position];
  next[from - 1] = next[over - 1] = 0;
  next[to - 1] = 1;
  return next;
}
