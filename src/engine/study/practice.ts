/**
 * Practice on a lost game: from the position before the move that lost it, find one that keeps the win.
 *
 * @module
 */
import { formatMoves, type Line, truncateLine } from '../core/line';
import type { Puzzle } from '../core/puzzle';
import type { Move } from '../core/rules';
import { click } from '../play/input';
import { type Play, scratchPlay } from '../play/play';

/** A game, up to a position that is lost. */
export interface LostGame {
  puzzle: Puzzle;
  line: Line;
}

/** One of a player's own lost games. */
export interface Loss extends LostGame {
  /** They have since found a move that keeps the win. */
  solved: boolean;
}

/** A press on the board. A cell that is not given is 0. */
export interface BoardPress {
  /** The cell that was selected before. */
  selected: number;

  cell: number;
}

/** What a press did to the position to be solved. */
export interface Attempt {
  /** The game after the press, with its selection and its message. */
  play: Play;
  /** The move, if the press made one. */
  move?: Move;
}

/** Plays a press by the usual rules, after `step` moves of the game. */
export function attemptAt(
  { puzzle, line }: LostGame,
  step: number,
  { selected, cell }: BoardPress,
): Attempt {
  const before = scratchPlay(puzzle, truncateLine(line, step), step, selected);
  if (!cell) return { play: before };
  const play = click(before, cell);
  return { play, move: play.current.line.moves.at(step) };
}

/** Where `game` is among the losses, or -1. */
export function indexOfLoss(losses: readonly Loss[], { puzzle, line }: LostGame): number {
  const moves = formatMoves(line.moves);
  return losses.findIndex(
    (each) => each.puzzle.key === puzzle.key && formatMoves(each.line.moves) === moves,
  );
}

/** The first loss after `game` that is not yet solved. */
export function nextLoss(losses: readonly Loss[], game: LostGame): Loss | undefined {
  return losses.slice(indexOfLoss(losses, game) + 1).find(({ solved }) => !solved);
}
