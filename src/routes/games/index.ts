/**
 * The registry of the games' own pages. A game need not be in it.
 * @module
 */
import type { GameName } from '../../engine/games/names';
import type { GameRoutes } from '../game-routes';
import { pegRoutes } from './pegs/routes';
import { tileRoutes } from './tiles/routes';

/** The pages by the name of their game. */
export const GAME_ROUTES: Partial<Record<GameName, GameRoutes>> = {
  pegs: pegRoutes,
  tiles: tileRoutes,
};
