/**
 * Wires the parts, listens, and shuts down in order.
 * @module
 */
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { createApp } from './app';
import { centralLookUp } from './engine/pegs/solver/central';
import { serverFor } from './http';
import type { Resources } from './resources';
import { refuseUnparsed } from './routes/guards';
import { Players } from './sessions/players';
import { keptSecret } from './sessions/secret';
import { openSqlite } from './sessions/sqlite';
import type { Storage } from './sessions/storage';
import type { Settings } from './settings';
import { Solver } from './solving/solver';
import { Views } from './views/views';

/** How long requests under way may take to finish at shutdown. */
const DRAIN_MS = 8000;

/** A server that is listening. */
export interface Running {
  url: string;
  storage: Storage;
  /** Finishes the requests under way, then ends the threads and closes the store. */
  stop(): Promise<void>;
}

async function openStorage(settings: Settings, log: Logger): Promise<[Storage, secret: string]> {
  const { redisUrl, dataDir, sessionSecret } = settings;
  if (redisUrl && sessionSecret) {
    // The Redis client is large, so only servers that use it load it.
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const { openRedis } = require('./sessions/redis') as typeof import('./sessions/redis');
    return [await openRedis(redisUrl, log), sessionSecret];
  }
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

async function listen(server: Server, { port, host }: Settings): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause =
      code === 'EADDRINUSE' ? 'it is already in use. Choose another with --port' : message;
    throw new Error(`Cannot listen on port ${port} of ${host}: ${cause}.`, { cause: error });
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

async function drain(server: Server): Promise<void> {
  // A kept-alive connection becomes idle only after its reply, so this has to be repeated.
  const closing = setInterval(() => server.closeIdleConnections(), 20);
  const giveUp = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await once(server.close(), 'close');
  clearInterval(closing);
  clearTimeout(giveUp);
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
  const server = serverFor(app).on('clientError', refuseUnparsed);

  async function stop(): Promise<void> {
    if (server.listening) await drain(server);
    await solver.close();
    await storage.close();
  }

  try {
    return { url: await listen(server, settings), storage, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
