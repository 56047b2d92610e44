/**
 * Drafts peg puzzles by playing backwards from one peg, so that each can be won.
 * @module
 */
import type { Level, Position } from '../game';
import { pick, type Random } from '../random';
import { withPegs, type Board } from './board';

/** The fewest pegs at each level, and the most as a share of a small board. */
const SIZES: Record<Level, { pegs: number; share: number }> = {
  easy: { pegs: 6, share: 0.4 },
  medium: { pegs: 8, share: 0.6 },
  hard: { pegs: 15, share: 0.75 },
};

/** How many random games measure a draft. Rarer wins need more games to be told apart. */
export const TRIAL_GAMES: Record<Level, number> = { easy: 150, medium: 400, hard: 500 };

/** A winnable start of about the level's size, or nothing if the pegs ran out of room. */
export function draftStart(board: Board, level: Level, random: Random): Position | undefined {
  const { pegs, share } = SIZES[level];
  const size = Math.min(pegs, Math.floor(board.holes.length * share)) + random(3);
  const position = [...withPegs(board, [random(board.holes.length) + 1])];
  for (let count = 1; count < size; count++) {
    const undoable = board.jumps.filter(
      ({ from, over, to }) => position[to - 1] && !position[over - 1] && !position[from - 1],
    );
    if (!undoable.length) return undefined;
    const { from, over, to } = pick(random, undoable);
    position[from - 1] = position[over - 1] = 1;
    position[to - 1] = 0;
  }
  return position;
}
