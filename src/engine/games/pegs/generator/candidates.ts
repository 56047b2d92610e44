/**
 * Draws random starts by playing backwards from the goal, so that each can be won. Seeds must keep
 * their puzzles, so the order in which random numbers are drawn here is fixed.
 * @module
 */
import type { Position } from '../../../core/rules';
import type { Level } from '../../../core/puzzle';
import { pick, type Random } from '../../../core/random';
import { type Board, withPegs, type Jump } from '../board/board';
import { finishOf } from '../goal';
import type { PegPuzzle } from '../puzzle';

/** The base number of pegs at each level, which is capped at `share` of the holes. */
const SIZES: Record<Level, { pegs: number; share: number }> = {
  easy: { pegs: 6, share: 0.4 },
  medium: { pegs: 8, share: 0.6 },
  hard: { pegs: 15, share: 0.75 },
};

/** One jump alone is no puzzle. */
export const MIN_JUMPS = 2;

/** A start that can be won. */
export interface Candidate {
  start: Position;
  /** How many jumps a win takes. */
  jumps: number;
  /** The pegs ran out of room before the level's size was reached. */
  isShort: boolean;
}

/** A start of about the level's size, for this puzzle's board and goal. */
export function candidateStart(
  { board, goal }: PegPuzzle,
  level: Level,
  random: Random,
): Candidate {
  const { pegs, share } = SIZES[level];
  const size = Math.min(pegs, Math.floor(board.holes.length * share)) + random(3);
  const wanted = Math.max(size - 1, MIN_JUMPS);
  return playBackwards(board, finishOf(goal) ?? [random(board.holes.length) + 1], wanted, random);
}

/** Takes back up to `wanted` random jumps from the position with pegs on the holes `last`. */
export function playBackwards(
  board: Board,
  last: readonly number[],
  wanted: number,
  random: Random,
): Candidate {
  const start = [...withPegs(board, last)];
  let jumps = 0;
  for (; jumps < wanted; jumps++) {
    const undoable = board.jumps.filter(
      ({ from, over, to }) => start[to - 1] && !start[over - 1] && !start[from - 1],
    );
    if (!undoable.length) break;
    const { from, over, to } = pick(random, undoable);
    start[from - 1] = start[over - 1] = 1;
    start[to - 1] = 0;
  }
  return { start, jumps, isShort: jumps < wanted };
}

/** A Monte Carlo estimate, from `games` games, of the chance that random jumps win. */
export function chanceOfWinning(
  { board, rules }: PegPuzzle,
  { start, jumps }: Pick<Candidate, 'start' | 'jumps'>,
  games: number,
  random: Random,
): number {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const position = start.slice();
    for (let made = 0; made < jumps; made++) {
      const legal: Jump[] = [];
      for (let index = 0; index < position.length; index++) {
        if (!position[index]) continue;
        for (const jump of board.jumpsFrom[index]) {
          if (position[jump.over - 1] && !position[jump.to - 1]) legal.push(jump);
        }
      }
      if (!legal.length) break;
      const { from, over, to } = pick(random, legal);
      position[from - 1] = position[over - 1] = 0;
      position[to - 1] = 1;
    }
    if (rules.isWon(position)) wins++;
  }
  return wins / games;
}
