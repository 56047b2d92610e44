/**
 * The HTTP server under the app.
 * @module
 */
import { once } from 'node:events';
import { createServer, IncomingMessage, type Server, ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Express } from 'express';
import { refuseUnparsed } from './routes/middleware/guards';

/** How long requests under way may take to finish at shutdown. */
const DRAIN_MS = 8000;

async function drain(server: Server, sockets: ReadonlySet<Socket>): Promise<void> {
  // A connection becomes idle only after its reply, so this has to be repeated.
  const closing = setInterval(() => {
    server.closeIdleConnections();
    // Browsers open connections ahead of need, which Node does not count as idle.
    for (const socket of sockets) if (!socket.bytesRead) socket.destroy();
  }, 20);
  const giveUp = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await once(server.close(), 'close');
  clearInterval(closing);
  clearTimeout(giveUp);
}

/**
 * A server whose requests and replies have Express's prototypes from the start. Express would
 * otherwise swap the prototypes of each, and V8 is slow with every object that this is done to.
 */
function serverFor(app: Express): Server {
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);
  return createServer({ IncomingMessage: AppRequest, ServerResponse: AppResponse }, app);
}

/** An app that is being served. */
export interface Listening {
  url: string;
  /** Stops listening, and waits for the requests under way. */
  drain(): Promise<void>;
}

/** Serves the app. */
export async function listen(app: Express, port: number, host: string): Promise<Listening> {
  const sockets = new Set<Socket>();
  const server = serverFor(app)
    .on('clientError', refuseUnparsed)
    .on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause =
      code === 'EADDRINUSE' ? 'it is already in use. Choose another with --port' : message;
    throw new Error(`Cannot listen on port ${port} of ${host}: ${cause}.`, { cause: error });
  }
  const name = host.includes(':') ? `[${host}]` : host;
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    drain: () => drain(server, sockets),
  };
}
