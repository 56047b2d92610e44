/**
 * The registry of the games' views.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import type { GameName } from '../../engine/games/names';
import type { GameView } from '../game-view';
import { pegView } from './pegs/view';
import { tileView } from './tiles/view';

/** The views by the name of their game. */
export const GAME_VIEWS: Record<GameName, GameView> = { pegs: pegView, tiles: tileView };

/** The view of the game that a puzzle belongs to. */
export function viewOf(puzzle: Puzzle): GameView {
  return GAME_VIEWS[puzzle.game];
}
