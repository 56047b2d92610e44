/**
 * A lesson step's intended moves, and whether the player is following them.
 * @module
 */
import { isSamePosition, occupiedCells, type Move, type Position, type Rules } from '../core/rules';
import { playMoves } from '../core/line';
import type { Message } from '../core/message';
import type { Puzzle } from '../core/puzzle';
import { unwrap } from '../core/result';

/**
 * A run of moves with one purpose. With a helper it is a package: it clears the cells of its
 * outline, and leaves the helper piece and all others where they were.
 */
export interface PlanPart {
  moves: readonly Move[];
  /** `positions[n]` follows `n` of its moves. */
  positions: readonly Position[];
  outline: readonly number[];
  helper?: number;
}

/** A step's puzzle, and what the lesson teaches with it. */
export interface LessonPlan<P extends Puzzle = Puzzle> {
  puzzle: P;
  /** The intended moves. They may stop before the goal. */
  plan: readonly PlanPart[];
  /** Which moves of each part get an arrow. */
  arrows?: 'all' | 'first';
  /** Which of the two diagonal colourings the board shows. */
  stripes?: 1 | 2;
  /** A weight on each cell, such that no move raises the pieces' total. */
  weights?: readonly number[];
  /** A lost puzzle whose proof uses the step's idea. */
  proof?: Puzzle;
}

/** Why a step's goal is out of reach, and the cells to point at. */
export interface Fault {
  message: Message;
  cells: readonly number[];
}

/** Plays the parts in order from the start. Throws if a move is illegal. */
export function planOf(
  { rules, start }: Puzzle,
  parts: readonly { moves: Move[]; helper?: number; outline?: number[] }[],
): PlanPart[] {
  let position = start;
  return parts.map(({ moves, helper, outline = [] }) => {
    const { positions } = unwrap(playMoves(rules, position, moves));
    position = positions[moves.length];
    const cleared = occupiedCells(positions[0]).filter((cell) => !position[cell - 1]);
    return { moves, positions, helper, outline: helper ? cleared : outline };
  });
}

/** The part being played, judged by the moves that are left to the goal. */
export function partAt({ puzzle, plan }: LessonPlan, position: Position): PlanPart | undefined {
  const { movesToGoal } = puzzle.rules;
  return plan.find(
    ({ positions, moves }) => movesToGoal(positions[moves.length]) < movesToGoal(position),
  );
}

/** The cells whose pieces a package must leave alone. */
export function bystandersOf({ positions, outline, helper }: PlanPart): number[] {
  return occupiedCells(positions[0]).filter((cell) => cell !== helper && !outline.includes(cell));
}

/** The moves that finish a part from here, if any do. A package may be played in any order. */
export function finishPart(rules: Rules, part: PlanPart, position: Position): Move[] | undefined {
  const index = part.positions.findIndex((each) => isSamePosition(each, position));
  if (index >= 0) return part.moves.slice(index);
  if (!part.helper || bystandersOf(part).some((cell) => !position[cell - 1])) return undefined;
  for (const move of rules.moves(position)) {
    const rest = finishPart(rules, part, unwrap(rules.apply(position, move)));
    if (rest) return [move, ...rest];
  }
  return undefined;
}
