/**
 * Turns a line into the data of `parts/moves`.
 * @module
 */
import { continuesTurn, type Line } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import { gameOf } from '../../engine/games';
import { sumOf } from '../../engine/games/tiles/grid';
import { holeLabel } from '../board/labels';
import type { Viewer } from '../viewer';

/** One move of the list: the data of `parts/steps`. */
export interface MoveItem {
  /** From 1. */
  number: number;
  text: string;
  /** The whole name, where the text shows only how a turn goes on. */
  name?: string;
  sum?: string;
  isCurrent: boolean;
  isMistake: boolean;
  /** In a replay a step is a link; else it is a button. */
  url?: string;
}

/** The move list, turn by turn. */
export interface MoveList {
  /** How many turns are on the board. */
  count: string;
  turns: MoveItem[][];
}

/** The list of a line's moves, with `cursor` of them made, and move `mistake` marked. */
export function moveList(
  viewer: Viewer,
  puzzle: Puzzle,
  { moves, positions }: Line,
  cursor: number,
  mistake?: number,
): MoveList {
  const turns: MoveItem[][] = [];
  const label = holeLabel(puzzle, viewer.preferences);
  moves.forEach((move, index) => {
    const number = index + 1;
    const step: MoveItem = {
      number,
      text: viewer.say(gameOf(puzzle).nameTurn(positions[index], [move]), puzzle),
      sum: puzzle.game === 'tiles' ? sumOf(positions[index], move) : undefined,
      isCurrent: number === cursor,
      isMistake: number === mistake,
    };
    if (!continuesTurn(puzzle.rules, moves, index)) turns.push([step]);
    else turns.at(-1)?.push({ ...step, text: `-${label(move.to)}`, name: step.text });
  });
  const count = turns.filter(([first]) => first.number <= cursor).length;
  return { count: viewer.t('play.turns', { game: puzzle.game, count }), turns };
}
