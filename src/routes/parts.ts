/**
 * What the routes are wired with.
 * @module
 */
import type { Logger } from 'pino';
import type { Players } from '../sessions/players';
import type { Solver } from '../solving/solver';
import type { Views } from '../views/views';

/** The services that routes call. */
export interface Parts {
  players: Players;
  solver: Solver;
  views: Views;
  log: Logger;
}
