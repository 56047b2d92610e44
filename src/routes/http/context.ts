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
import type { Request, RequestHandler, Response, Router } from 'express';
import type { Device } from '../../players/devices/device';
import type { Player } from '../../players/player';
import type { Caller } from '../../threads/caller';
import type { Viewer } from '../../views/viewer';
import type { Services } from '../services';
import { callerOf } from './caller';
import { changeDevice, readDevice } from './player';
import { formOf, HttpError, queryOf } from './request';
import { viewerOf } from './viewer';

/** A request, its reply, the services, and who is playing. The player is read only when asked for. */
export class Context {
  private reading?: Promise<Device>;
  private knownDevice?: Device;
  private knownViewer?: Viewer;
  private knownCaller?: Caller;
  private isTagIgnored = false;

  constructor(
    readonly req: Request,
    readonly res: Response,
    readonly services: Services,
  ) {}

  /** The request's path and query. */
  get url(): string {
    return this.req.url;
  }

  /** The tag of the player whom the request's page was made for. Loading any other throws a 409. */
  get tag(): string | undefined {
    return this.isTagIgnored ? undefined : (formOf(this, ['as']).as ?? queryOf(this, ['as']).as);
  }

  /** Accepts a page of any player from here on, as a form that changes who is playing must. */
  ignoreTag(): void {
    this.isTagIgnored = true;
    this.reading = this.knownDevice = undefined;
  }

  /** Whom the solver and the painter work for. Their work is dropped if the client goes away. */
  get caller(): Caller {
    return (this.knownCaller ??= callerOf(this));
  }

  /** Whom pages are made for. It has the default preferences until the player is read or updated. */
  get viewer(): Viewer {
    return (this.knownViewer ??= viewerOf(this, this.knownDevice));
  }

  /** The device as this request last saved it. Otherwise it is read from the store, once. */
  async device(): Promise<Device> {
    return this.knownDevice ?? (this.reading ??= readDevice(this).then((read) => this.keep(read)));
  }

  /** The device's present player. */
  async player(): Promise<Player> {
    return (await this.device()).player;
  }

  /** The player and their viewer. */
  async visitor(): Promise<{ player: Player; viewer: Viewer }> {
    return { player: await this.player(), viewer: this.viewer };
  }

  /** The same, for a page that opens even while the store cannot be read. */
  async tryVisitor(): Promise<{ player?: Player; viewer: Viewer }> {
    return this.visitor().catch((error) => {
      if (error instanceof HttpError) throw error;
      return { viewer: this.viewer };
    });
  }

  /** Runs `change` on the device in a transaction, and saves before it resolves. */
  async updateDevice<T>(change: (device: Device) => T | Promise<T>): Promise<T> {
    const { device, result } = await changeDevice(this, change);
    this.keep(device);
    return result;
  }

  /** The same, for a change that needs only the player. */
  updatePlayer<T>(change: (player: Player) => T | Promise<T>): Promise<T> {
    return this.updateDevice(({ player }) => change(player));
  }

  private keep(device: Device): Device {
    this.knownViewer = undefined;
    return (this.knownDevice = device);
  }
}

/** Gives each request its context. It must come first, since the error handler needs a context too. */
export function addContext(services: Services): RequestHandler {
  return (req, res, next) => {
    res.locals.context = new Context(req, res, services);
    next();
  };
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
