/**
 * What the routes are wired with.
 * @module
 */
import type { Logger } from 'pino';
import type { Painter } from '../drawing/painter';
import type { Clock } from '../engine/core/dates';
import { Importer } from '../players/import/importer';
import type { Players } from '../players/players';
import type { SizeLimits } from '../players/quota';
import type { Analyst } from '../solving/analyst';
import type { Solver } from '../solving/solver';
import type { Assets } from '../views/assets';
import type { Views } from '../views/views';
import { AddressQuota } from './you/address-quota';

/** The services that routes call. */
export interface Services {
  players: Players;
  solver: Solver;
  analyst: Analyst;
  painter: Painter;
  importer: Importer;
  addressQuota: AddressQuota;
  limits: SizeLimits;
  views: Views;
  assets: Assets;
  log: Logger;
  now: Clock;
}
