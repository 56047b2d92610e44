/**
 * The registry of the games' own pages. A game need not be in it.
 * @module
 */
import type { GameName } from '../../engine/games/names';
import type { Routes } from '../http/context';
import type { Services } from '../services';
import { pegEditorRoutes } from './pegs/editor';
import { pairsRoutes } from './pegs/pairs';
import { solveRoutes } from './pegs/solve';
import { pegWhyRoutes } from './pegs/why';
import { tileEditorRoutes } from './tiles/editor';
import { tileWhyRoutes } from './tiles/why';

/** A game's own pages, such as its editor. */
export interface GameRoutes {
  /** Each adds some pages to the app's router. */
  pages: readonly ((router: Routes, services: Services) => void)[];
  /** Those of their paths that `robots.txt` keeps crawlers out of. */
  disallow: readonly string[];
}

/** The pages by the name of their game. */
export const GAME_ROUTES: Partial<Record<GameName, GameRoutes>> = {
  pegs: {
    pages: [pegWhyRoutes, pairsRoutes, pegEditorRoutes, solveRoutes],
    disallow: ['/pegs/why', '/pegs/finishes', '/pegs/pairs', '/pegs/solve/'],
  },
  tiles: { pages: [tileWhyRoutes, tileEditorRoutes], disallow: ['/tiles/why'] },
};
