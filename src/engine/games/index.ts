/**
 * Every game that can be played.
 * @module
 */
import type { Game } from '../core/game';
import type { Puzzle } from '../core/puzzle';
import type { GameName } from './names';
import { pegs } from './pegs/game';
import { tiles } from './tiles/game';

/** The games by name. */
export const GAMES: Record<GameName, Game> = { pegs, tiles };

/** The game that a puzzle belongs to. */
export function gameOf(puzzle: Puzzle): Game {
  return GAMES[puzzle.game];
}
