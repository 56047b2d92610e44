/**
 * Gives each request its {@link Context}.
 * @module
 */
import type { Request, RequestHandler, Response } from 'express';
import type { Device } from '../../players/devices/device';
import type { Player } from '../../players/player';
import type { Caller } from '../../threads/caller';
import type { Viewer } from '../../views/viewer';
import { callerOf } from '../http/caller';
import type { Context } from '../http/context';
import { changeDevice, readDevice } from '../http/player';
import { formOf, HttpError, queryOf } from '../http/request';
import { viewerOf } from '../http/viewer';
import type { Services } from '../services';
import type { Purpose } from '../you/address-quota';

class RequestContext implements Context {
  private reading?: Promise<Device>;
  private knownDevice?: Device;
  private knownViewer?: Viewer;
  private knownCaller?: Caller;
  private knownForm?: URLSearchParams;
  isTagIgnored = false;
  repliesInJson = false;

  constructor(
    readonly req: Request,
    readonly res: Response,
    readonly services: Services,
  ) {}

  get url(): string {
    return this.req.url;
  }

  get form(): URLSearchParams {
    return (this.knownForm ??= new URLSearchParams(String(this.req.body ?? '')));
  }

  get tag(): string | undefined {
    return this.isTagIgnored ? undefined : (formOf(this, ['as']).as ?? queryOf(this, ['as']).as);
  }

  ignoreTag(): void {
    this.isTagIgnored = true;
    this.reading = this.knownDevice = undefined;
  }

  get caller(): Caller {
    return (this.knownCaller ??= callerOf(this));
  }

  get viewer(): Viewer {
    return (this.knownViewer ??= viewerOf(this, this.knownDevice));
  }

  async device(): Promise<Device> {
    return this.knownDevice ?? (this.reading ??= readDevice(this).then((read) => this.keep(read)));
  }

  async player(): Promise<Player> {
    return (await this.device()).player;
  }

  async visitor(): Promise<{ player: Player; viewer: Viewer }> {
    return { player: await this.player(), viewer: this.viewer };
  }

  async tryVisitor(): Promise<{ player?: Player; viewer: Viewer }> {
    return this.visitor().catch((error) => {
      if (error instanceof HttpError) throw error;
      return { viewer: this.viewer };
    });
  }

  async updateDevice<T>(
    change: (device: Device) => T | Promise<T>,
    purpose: Purpose = 'storing',
  ): Promise<T> {
    const { device, result } = await changeDevice(this, change, purpose);
    this.keep(device);
    return result;
  }

  updatePlayer<T>(change: (player: Player) => T | Promise<T>): Promise<T> {
    return this.updateDevice(({ player }) => change(player), 'playing');
  }

  private keep(device: Device): Device {
    this.knownViewer = undefined;
    return (this.knownDevice = device);
  }
}

/** The middleware. It must come first, since the error handler needs a context too. */
export function addContext(services: Services): RequestHandler {
  return (req, res, next) => {
    res.locals.context = new RequestContext(req, res, services);
    next();
  };
}
