/**
 * The one argument that every route receives.
 *
 * ```ts
 * router.get('/learn', async (ctx) => {
 *   const { player, viewer } = await ctx.visitor();
 *   sendPage(ctx, lessonsPage(viewer, await stepsDone(player)));
 * });
 * ```
 * @module
 */
import type { Request, Router } from 'express';
import type { Device } from '../../players/devices/device';
import type { Player } from '../../players/player';
import type { Caller } from '../../threads/caller';
import type { Viewer } from '../../views/viewer';
import type { Services } from '../services';
import type { Purpose } from '../you/address-quota';
import type { Exchange } from './request';

/** A request, its reply, the services, and who is playing. The player is read only when asked for. */
export interface Context extends Exchange {
  readonly services: Services;
  /** Whom the solver and the painter work for. Their work is dropped if the client goes away. */
  readonly caller: Caller;
  /** Whom pages are made for. It has the default preferences until the player is read or updated. */
  readonly viewer: Viewer;
  /** The tag of the player whom the request's page was made for. Loading any other throws a 409. */
  readonly tag: string | undefined;
  /** Accepts a page of any player from here on, as a form that changes who is playing must. */
  ignoreTag(): void;
  readonly isTagIgnored: boolean;
  /** A route for programs sets this, so that its errors are sent as JSON too. */
  repliesInJson: boolean;
  /** The device as this request last saved it. Otherwise it is read from the store, once. */
  device(): Promise<Device>;
  /** The device's present player. */
  player(): Promise<Player>;
  /** The player and their viewer. */
  visitor(): Promise<{ player: Player; viewer: Viewer }>;
  /** The same, for a page that opens even while the store cannot be read. */
  tryVisitor(): Promise<{ player?: Player; viewer: Viewer }>;
  /**
   * Runs `change` on the device in a transaction, and saves before it resolves. What it adds counts
   * against the address's quota, by default for the purpose `storing`.
   */
  updateDevice<T>(change: (device: Device) => T | Promise<T>, purpose?: Purpose): Promise<T>;
  /** The same, for a change that needs only the player. Its purpose is `playing`. */
  updatePlayer<T>(change: (player: Player) => T | Promise<T>): Promise<T>;
}

/** A request's context, for plain Express middleware. */
export function contextOf(req: Request): Context {
  return req.res?.locals.context;
}

/** An Express router whose handlers take a {@link Context}. */
export class Routes {
  constructor(readonly express: Router) {}

  /** Runs `prepare` before the later routes under `path`. */
  before(path: string, prepare: (ctx: Context) => void): void {
    this.express.use(path, (req, _res, next) => {
      prepare(contextOf(req));
      next();
    });
  }

  /** Adds a route for `GET` and `HEAD`. */
  get(path: string | string[], handle: (ctx: Context) => unknown): void {
    this.express.get(path, (req) => handle(contextOf(req)));
  }

  /** Adds a route for `POST`. */
  post(path: string | string[], handle: (ctx: Context) => unknown): void {
    this.express.post(path, (req) => handle(contextOf(req)));
  }
}
