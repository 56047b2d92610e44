/**
 * The registry of the games' rules and notation.
 * @module
 */
import type { Backend, Quiz } from '../core/backend';
import type { Puzzle } from '../core/puzzle';
import { unwrap } from '../core/result';
import type { GameName } from './names';
import { pegs } from './pegs/backend';
import { tiles } from './tiles/backend';

/** The games by name. */
export const BACKENDS: Record<GameName, Backend> = { pegs, tiles };

/** The game that a puzzle belongs to. */
export function backendOf(puzzle: Puzzle): Backend {
  return BACKENDS[puzzle.game];
}

/** The quiz of a puzzle's game, if the puzzle's address turns it on. */
export function quizOf(puzzle: Puzzle): Quiz | undefined {
  return puzzle.sums && backendOf(puzzle).quiz;
}

/** The puzzle that a game's address shows when it has no parameters. */
export function defaultPuzzle(game: GameName): Puzzle {
  return unwrap(BACKENDS[game].parsePuzzle({}));
}
