/**
 * What the routes are wired with.
 * @module
 */
import type { Logger } from 'pino';
import type { Clock } from '../engine/core/dates';
import type { Players } from '../players/players';
import type { Solver } from '../solving/solver';
import type { Assets } from '../views/assets';
import type { Views } from '../views/views';

/** The services that routes call. */
export interface Services {
  players: Players;
  solver: Solver;
  views: Views;
  assets: Assets;
  log: Logger;
  now: Clock;
}
