/**
 * The pages that only the tile puzzle has.
 * @module
 */
import type { GameRoutes } from '../../game-routes';
import { tileEditorRoutes } from './editor';
import { tileWhyRoutes } from './why';

/** The editor and the why page. */
export const tileRoutes: GameRoutes = {
  add(router, services) {
    tileWhyRoutes(router, services);
    tileEditorRoutes(router);
  },
  disallow: ['/tiles/why'],
};
