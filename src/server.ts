/**
 * Wires the parts together, and shuts them down in order.
 * @module
 */
import { resolve } from 'node:path';
import type { Logger } from 'pino';
import { createApp } from './app';
import { centralLookUp } from './engine/pegs/solver/central';
import { listen } from './http';
import type { Resources } from './resources';
import { Players } from './sessions/players';
import { keptSecret } from './sessions/secret';
import { openSqlite } from './sessions/sqlite';
import type { Storage } from './sessions/storage';
import { usualDataDir, type Settings } from './settings';
import { Solver } from './solving/solver';
import { Views } from './views/views';

/** A server that is listening. */
export interface Running {
  url: string;
  storage: Storage;
  /** Finishes the requests under way, then ends the threads and closes the store. */
  stop(): Promise<void>;
}

async function openStorage(settings: Settings, log: Logger): Promise<[Storage, secret: string]> {
  const { redisUrl, sessionSecret } = settings;
  if (redisUrl && sessionSecret) {
    // The Redis client is large, so only servers that use it load it.
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const { openRedis } = require('./sessions/redis') as typeof import('./sessions/redis');
    return [await openRedis(redisUrl, log), sessionSecret];
  }
  const dataDir = resolve(settings.dataDir ?? usualDataDir());
  let storage: Storage | undefined;
  try {
    storage = await openSqlite(dataDir, log);
    return [storage, sessionSecret ?? keptSecret(dataDir)];
  } catch (error) {
    await storage?.close();
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new Error(`Cannot write to the data folder ${dataDir} (${message}).`, { cause: error });
  }
}

/** Starts a server. Throws an error of one line if it cannot. */
export async function startServer(
  settings: Settings,
  resources: Resources,
  log: Logger,
  today = (): string => new Date().toISOString().slice(0, 10),
): Promise<Running> {
  const [storage, secret] = await openStorage(settings, log);
  const lookUp = centralLookUp(Buffer.from(resources.centralTable, 'base64'));
  const solver = new Solver(resources.worker, lookUp, log);
  const players = new Players(storage, secret, today, log);
  const app = createApp({ players, solver, views: new Views(resources), log }, settings);
  async function close(): Promise<void> {
    await solver.close();
    await storage.close();
  }
  try {
    const { url, drain } = await listen(app, settings.port, settings.host);
    return { url, storage, stop: () => drain().then(close) };
  } catch (error) {
    await close();
    throw error;
  }
}
