/**
 * The pages that only peg solitaire has.
 * @module
 */
import type { GameRoutes } from '../../game-routes';
import { pegEditorRoutes } from './editor';
import { whyRoutes } from './why';

/** The editor and the why page. */
export const pegRoutes: GameRoutes = {
  add(router, services) {
    whyRoutes(router, services);
    pegEditorRoutes(router, services);
  },
  disallow: ['/pegs/why', '/pegs/finishes'],
};
