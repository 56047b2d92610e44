/**
 * The pages that only peg solitaire has.
 * @module
 */
import type { GameRoutes } from '../../game-routes';
import { pegEditorRoutes } from './editor';
import { pairsRoutes } from './pairs';
import { whyRoutes } from './why';

/** The editor, the why page and the table of pairs. */
export const pegRoutes: GameRoutes = {
  add(router, services) {
    whyRoutes(router, services);
    pairsRoutes(router, services);
    pegEditorRoutes(router, services);
  },
  disallow: ['/pegs/why', '/pegs/finishes', '/pegs/pairs'],
};
