/**
 * The interface through which a game adds pages of its own.
 * @module
 */
import type { Routes } from './http/context';
import type { Services } from './services';

/** A game's own pages, such as its editor. */
export interface GameRoutes {
  /** Adds the pages to the app's router. */
  add(router: Routes, services: Services): void;
  /** Those of their paths that `robots.txt` keeps crawlers out of. */
  disallow: readonly string[];
}
