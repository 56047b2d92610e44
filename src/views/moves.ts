/**
 * Turns a line into the data of the `moves` template.
 * @module
 */
import type { Game, Puzzle } from '../engine/game';
import { continuesTurn, type Line } from '../engine/line';
import { plural } from '../engine/text';

/** One move of the list. */
export interface Step {
  /** From 1. */
  number: number;
  text: string;
  /** The whole name, where the text shows only how a turn goes on. */
  name?: string;
  sum?: string;
}

/** The move list, turn by turn. */
export interface MoveList {
  /** How many turns are on the board. */
  count: string;
  cursor: number;
  turns: Step[][];
}

/** `3 turns`, or `3 moves` in a game where each move is a turn. */
export function describeTurns(game: Game, count: number): string {
  return plural(count, game.chains ? 'turn' : game.words.move);
}

/** The list of a line's moves, with `cursor` of them made. */
export function moveList({ game }: Puzzle, { moves, positions }: Line, cursor: number): MoveList {
  const turns: Step[][] = [];
  moves.forEach((move, index) => {
    const name = game.words.label(positions[index], move);
    const number = index + 1;
    if (continuesTurn(game, moves, index))
      turns.at(-1)?.push({ number, text: `-${move.to}`, name });
    else turns.push([{ number, text: name, sum: game.words.sum?.(positions[index], move) }]);
  });
  const made = turns.filter(([first]) => first.number <= cursor).length;
  return { count: describeTurns(game, made), cursor, turns };
}
