/**
 * Turns a line into the data of `parts/moves`.
 * @module
 */
import { continuesTurn, type Line } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import { backendOf } from '../../engine/games';
import { cellNamer, writeCalculation } from '../language/cells';
import type { Viewer } from '../viewer';

/** One move of the list: the data of `parts/move`. */
export interface MoveItem {
  /** From 1. */
  number: number;
  text: string;
  /** The move's whole name, where the text shows only how a turn goes on. */
  name: string | undefined;
  calculation: string | undefined;
  isCurrent: boolean;
  isMistake: boolean;
  /** In a replay: why this was a good move. */
  praise: string | undefined;
  /** On the study board a move is a link. Otherwise it is a button. */
  url: string | undefined;
}

/** The move list, turn by turn. */
export interface MoveList {
  /** How many turns are on the board, in words. */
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
  urlAt?: (cursor: number) => string,
  praises?: ReadonlyMap<number, string>,
): MoveList {
  const backend = backendOf(puzzle);
  const nameCell = cellNamer(viewer.preferences, puzzle);
  const turns: MoveItem[][] = [];
  moves.forEach((move, index) => {
    const number = index + 1;
    const name = viewer.say(backend.nameTurn(positions[index], [move]), puzzle);
    const continues = continuesTurn(puzzle.rules, moves, index);
    if (!continues) turns.push([]);
    turns[turns.length - 1].push({
      number,
      text: continues ? `-${nameCell(move.to)}` : name,
      name: continues ? name : undefined,
      calculation: writeCalculation(viewer, puzzle, positions[index], move),
      isCurrent: number === cursor,
      isMistake: number === mistake,
      praise: praises?.get(number),
      url: urlAt?.(number),
    });
  });
  const count = turns.filter(([first]) => first.number <= cursor).length;
  return { count: viewer.t('play.turns', { game: puzzle.game, count }), turns };
}
