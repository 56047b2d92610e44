/**
 * The connection to Redis: it reconnects by itself, never waits long, and never logs the password.
 * @module
 */
import { once } from 'node:events';
import { isIP } from 'node:net';
import type { Logger } from 'pino';
import { createClient, type RedisClientOptions, type RedisClientType } from 'redis';
import { StoreFailure } from '../../errors';

/** How long a command may take. */
export const TIMEOUT_MS = 1000;

const RECONNECT_MS = 250;

type None = Record<never, never>;

/** Sends commands. */
export interface RedisClient {
  /** Sends a command, and waits `ms` for its reply. Commands behind a slow one wait longer too. */
  send<Reply>(command: string[], ms?: number): Promise<Reply>;
  /** Ends the connection. */
  close(): void;
}

/** The URL is parsed here because the client would keep IPv6 brackets and send no TLS server name. */
function optionsOf(url: string): RedisClientOptions<None, None, None, 2> {
  const { protocol, hostname, port, username, password, pathname } = new URL(url);
  const host = hostname.replace(/^\[|\]$/g, '');
  const plain = {
    host,
    port: Number(port || 6379),
    socketTimeout: 5000,
    reconnectStrategy: () => RECONNECT_MS,
  };
  const servername = isIP(host) ? undefined : host;
  return {
    socket: protocol === 'rediss:' ? { ...plain, tls: true, servername } : plain,
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || undefined,
    database: Number(pathname.slice(1)),
    // The older protocol needs no HELLO, which some servers and proxies lack.
    RESP: 2,
    disableOfflineQueue: true,
    // The pings keep a healthy connection busy, so only a dead one times out.
    pingInterval: 1000,
  };
}

/** Redis repeats the arguments of a command that it does not know: a password, or a session id. */
function causeOf({ message, code }: NodeJS.ErrnoException): string {
  return (message || String(code)).replace(/,? with args beginning with.*/s, '');
}

/** Connects to Redis. It need not be up yet: the connection is tried until it is. */
export async function connectRedis(url: string, log: Logger): Promise<RedisClient> {
  let isDown = false;
  let isClosed = false;
  let connectedAt = 0;
  const overdue = new Set<unknown>();
  /** The time beyond the usual that the commands under way may take. */
  let extraMs = 0;

  function connect(): RedisClientType<None, None, None, 2> {
    const created = createClient(optionsOf(url));
    created.on('error', (error: Error) => {
      if (!isDown) log.error({ cause: causeOf(error) }, 'Redis is unavailable');
      isDown = true;
    });
    created.on('ready', () => {
      log.info('Redis is connected');
      isDown = false;
    });
    // A client that is closed while connecting still connects, and would keep the process alive.
    created.on('connect', () => created.isOpen || created.unref());
    // Failures are logged above, and retried; this rejects only when the client is closed first.
    created.connect().catch(() => undefined);
    connectedAt = Date.now();
    return created;
  }
  let client = connect();
  await once(client, 'ready', { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);

  /** After a failover the old connection leads to a read-only replica. A new one reaches the primary. */
  function reconnect(): void {
    if (isClosed || Date.now() - connectedAt < RECONNECT_MS) return;
    client.destroy();
    client = connect();
  }

  /** While one command is overdue, later ones fail at once rather than each wait for a timeout. */
  function send<Reply>(command: string[], ms: number = TIMEOUT_MS): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const fail = (cause: string): void => reject(new StoreFailure(cause));
      if (overdue.size) return fail('Redis is not answering');
      const sent = client.sendCommand<Reply>(command);
      let isAnswered = false;
      const giveUp = (): void => {
        if (isAnswered) return;
        overdue.add(sent);
        fail('Redis is not answering');
      };
      extraMs += ms - TIMEOUT_MS;
      // If this process was busy, the reply may be waiting unread. `setImmediate` lets it be read first.
      const timer = setTimeout(() => setImmediate(giveUp), TIMEOUT_MS + extraMs);
      void sent
        .then(resolve, (error: Error) => {
          if (error.message.includes('READONLY')) reconnect();
          fail(causeOf(error));
        })
        .finally(() => {
          isAnswered = true;
          extraMs -= ms - TIMEOUT_MS;
          clearTimeout(timer);
          overdue.delete(sent);
        });
    });
  }

  return {
    send,
    close() {
      isClosed = true;
      client.destroy();
    },
  };
}
