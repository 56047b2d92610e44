/**
 * The editors of both games. Their addresses hold the work, so they need no session.
 * @module
 */
import type { Router } from 'express';
import type { Services } from '../services';
import { pegEditorRoutes } from './pegs/editor';
import { tileEditorRoutes } from './tiles/editor';

/** Adds both editors. */
export function editorRoutes(router: Router, services: Services): void {
  pegEditorRoutes(router, services);
  tileEditorRoutes(router, services);
}
