/**
 * The registry of the games' rules and notation.
 * @module
 */
import type { Game, Quiz } from '../core/game';
import type { Puzzle } from '../core/puzzle';
import { unwrap } from '../core/result';
import type { GameName } from './names';
import { pegs } from './pegs/game';
import { tiles } from './tiles/game';

/** The games by name. */
export const GAMES: Record<GameName, Game> = { pegs, tiles };

/** The game that a puzzle belongs to. */
export function gameOf(puzzle: Puzzle): Game {
  return GAMES[puzzle.game];
}

/** The quiz of a puzzle's game, if the puzzle's address turns it on. */
export function quizOf(puzzle: Puzzle): Quiz | undefined {
  return puzzle.sums && gameOf(puzzle).quiz;
}

/** The puzzle that a game's address shows when it has no parameters. */
export function defaultPuzzle(game: GameName): Puzzle {
  return unwrap(GAMES[game].parsePuzzle({}));
}
