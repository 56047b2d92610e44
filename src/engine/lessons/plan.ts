/**
 * The way that a lesson means a step to be played, and whether a player is still on it.
 * @module
 */
import { countPieces, type Move, type Position, type Rules } from '../core/game';
import { playMoves } from '../core/line';
import type { Puzzle } from '../core/puzzle';
import { unwrap } from '../core/result';
import { occupiedCells } from '../games/pegs/board/board';

/** A run of moves with one purpose. With a helper it is a package: only its outline is cleared. */
export interface Part {
  moves: readonly Move[];
  /** `positions[n]` follows `n` of its moves. */
  positions: readonly Position[];
  outline: readonly number[];
  helper?: number;
}

/** Plays the parts in turn from the start. Throws if a move is illegal. */
export function planOf(
  { rules, start }: Puzzle,
  parts: readonly { moves: Move[]; helper?: number; outline?: number[] }[],
): Part[] {
  let position = start;
  return parts.map(({ moves, helper, outline = [] }) => {
    const { positions } = unwrap(playMoves(rules, position, moves));
    position = positions[moves.length];
    const cleared = occupiedCells(positions[0]).filter((hole) => !position[hole - 1]);
    return { moves, positions, helper, outline: helper ? cleared : outline };
  });
}

/** The pegs that a package must leave alone. */
export function bystandersOf({ positions, outline, helper }: Part): number[] {
  return occupiedCells(positions[0]).filter((hole) => hole !== helper && !outline.includes(hole));
}

/** A search gives up beyond this many positions. */
const MAX_POSITIONS = 2000;

/**
 * This position and all that can follow it, by way of `allowed` ones only, fewest pieces last.
 * There is no answer if they are too many.
 */
export function reachablePositions(
  rules: Rules,
  position: Position,
  allowed: (position: Position) => boolean = () => true,
): Position[] | undefined {
  const found = new Map([[position.join(), position]]);
  for (const from of found.values()) {
    for (const move of rules.moves(from)) {
      const next = unwrap(rules.apply(from, move));
      if (allowed(next)) found.set(next.join(), next);
    }
    if (found.size > MAX_POSITIONS) return undefined;
  }
  return [...found.values()];
}

/** What can follow a position without disturbing a package's bystanders. Nothing, if one is gone. */
export function reachableWithin(rules: Rules, part: Part, position: Position): Position[] {
  const bystanders = bystandersOf(part);
  const isCalm = (next: Position): boolean => bystanders.every((hole) => next[hole - 1]);
  return (isCalm(position) && reachablePositions(rules, position, isCalm)) || [];
}

/** The part whose turn it is, going by the number of pieces. */
export function partAt(plan: readonly Part[], position: Position): Part | undefined {
  const count = countPieces(position);
  return plan.find(({ positions, moves }) => countPieces(positions[moves.length]) < count);
}

/** Whether a package can still be finished from this position, in any order of its jumps. */
export function canFinish(rules: Rules, part: Part, position: Position): boolean {
  const end = part.positions[part.moves.length].join();
  return reachableWithin(rules, part, position).some((future) => future.join() === end);
}
