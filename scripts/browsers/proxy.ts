/** A proxy that stands for a poor connection. A browser's own offline switch can miss its service worker. */
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** The proxy's settings, which can be changed at any time. */
export interface Proxy {
  url: string;
  target: string;
  /** The time that it adds to a round trip. */
  delayMs: number;
  /** `replies` lets requests through, and loses what the server answers. */
  loses: 'nothing' | 'replies' | 'everything';
  close(): void;
}

/** Starts a proxy to a server on this machine. */
export async function startProxy(target: string): Promise<Proxy> {
  const server = createServer(async (req, res) => {
    const cut = (): void => void res.destroy();
    await sleep(proxy.delayMs / 2);
    if (proxy.loses === 'everything') return cut();
    const { method, headers } = req;
    const onward = request(
      proxy.target + req.url,
      { method, headers, agent: false },
      async (reply) => {
        reply.on('error', cut);
        await sleep(proxy.delayMs / 2);
        if (proxy.loses !== 'nothing') return cut();
        reply.pipe(res.writeHead(reply.statusCode ?? 502, reply.headers));
      },
    );
    req.on('error', cut).pipe(onward.on('error', cut));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy: Proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    target,
    delayMs: 0,
    loses: 'nothing',
    close: () => server.close().closeAllConnections(),
  };
  return proxy;
}
