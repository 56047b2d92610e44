/**
 * Wires the parts together, and shuts them down in order.
 * @module
 */
import type { Logger } from 'pino';
import { createApp } from './app';
import { Painter } from './drawing/painter';
import type { Clock } from './engine/core/dates';
import { listen } from './http';
import { SessionStore } from './players/devices/session-store';
import { Importer } from './players/import/importer';
import { Players } from './players/players';
import { type SizeLimits, sizeLimits } from './players/quota';
import { openStore } from './players/stores/open';
import type { Store } from './players/stores/store';
import type { Resources } from './resources';
import { AddressQuota } from './routes/you/address-quota';
import type { Settings } from './settings';
import { Analyst } from './solving/analyst';
import { createSolver } from './solving/solver';
import { createAssets } from './views/assets';
import { Views } from './views/views';

/** A server that is listening. */
export interface Running {
  /** Its scheme, host and port, without `BASE_PATH`. */
  url: string;
  store: Store;
  /** Finishes the requests under way, then ends the threads and closes the store. */
  stop(): Promise<void>;
}

/** Starts a server. Throws an error of one line if it cannot. */
export async function startServer(
  settings: Settings,
  resources: Resources,
  log: Logger,
  now: Clock = Date.now,
  limits: SizeLimits = sizeLimits(),
): Promise<Running> {
  const { basePath } = settings;
  const assets = createAssets(resources);
  const views = new Views(resources, assets.paths, basePath);
  const { store, secret, cookieName } = await openStore(settings, now, log);
  const solver = createSolver(resources, log, now);
  const analyst = new Analyst(solver);
  const painter = new Painter(resources, log);
  const players = new Players(store, now, log);
  const sessionOptions = { store: new SessionStore(store, now), secret, name: cookieName };
  const importer = new Importer(resources.importWorker, log);
  const addressQuota = new AddressQuota(settings.storeLimit, now);
  const app = createApp(
    { players, solver, analyst, painter, importer, addressQuota, limits, views, assets, log, now },
    settings,
    sessionOptions,
  );
  // Should the error page itself fail, Express would otherwise show the stack.
  app.set('env', 'production');
  async function close(): Promise<void> {
    await Promise.all([solver.close(), painter.close(), importer.close()]);
    await store.close();
  }
  try {
    const { url, drain } = await listen(app, settings.port, settings.host);
    return { url, store, stop: () => drain().then(close) };
  } catch (error) {
    await close();
    throw error;
  }
}
