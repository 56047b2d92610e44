import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { createServer as createTlsServer } from 'node:tls';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/server';
import { Visitor } from '../support/visitor';
import {
  describeRedis,
  freePort,
  health,
  link,
  PASSWORD,
  play,
  playing,
  serve,
  startRedis,
  statusAt,
  stopAll,
} from './support';

const envAt = (address) => ({ REDIS_URL: address, SESSION_SECRET: 'sample' });
const recovers = (server) => eventually(async () => (await health(server)) === 200);

async function listening(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return server.address().port;
}

describeRedis('Redis', () => {
  afterEach(stopAll);

  test.each(['killed', 'frozen'])(
    'while it is %s nothing is saved, and servers recover',
    async (how) => {
      const options = { appendonly: 'yes', appendfsync: 'always' };
      const redis = await startRedis(options);
      const first = await serve(redis.env);
      const second = await serve(redis.env);
      const player = await playing(first);
      if (how === 'killed') await redis.stop();
      else redis.child.kill('SIGSTOP');
      const newcomer = new Visitor(second);
      await Promise.all([player.type('30-18'), newcomer.post('/pegs', { move: '5-17' })]);
      expect(player.message).toContain('not saved');
      expect([player.reply.status, newcomer.reply.status, newcomer.cookie]).toEqual([503, 503, '']);
      expect([await health(first), await health(second)]).toEqual([503, 503]);

      if (how === 'killed') await startRedis({ ...options, port: redis.port, dir: redis.dir });
      else redis.child.kill('SIGCONT');
      await Promise.all([first, second].map(recovers));
      expect(await statusAt(Object.assign(player, { server: second }), '/')).toBe('31 Pegs Left');
      expect((await player.type('30-18')).status).toBe('30 Pegs Left');
      expect(JSON.stringify(first.logs)).not.toMatch(new RegExp(`${PASSWORD}|${player.sessionId}`));
    },
  );

  test('a server may start before it does', async () => {
    const port = await freePort();
    const early = await serve(envAt(`redis://:${PASSWORD}@127.0.0.1:${port}`));
    expect(await health(early)).toBe(503);
    await startRedis({ port });
    await recovers(early);
  });

  test('a lock lasts as long as its work, and a write without it is refused', async () => {
    const redis = await startRedis();
    const { store } = await serve(redis.env);
    const change = (text) => [{ bucket: 'o', records: new Map([['name', text]]) }];
    await store.exclusive(['o'], async (write) => {
      await sleep(1200);
      await write(change('in time'));
      await redis.send('DEL', 'pegs-and-tiles:lock:o');
      await expect(write(change('too late'))).rejects.toThrow();
    });
    expect(await store.read('o', 'name')).toBe('in time');
  });

  test('after a failover, moves reach the new primary', async () => {
    const old = await startRedis();
    const next = await startRedis();
    let primary = old;
    const proxy = createServer((socket) => {
      const onward = connect(primary.port, '127.0.0.1').on('error', () => socket.destroy());
      socket
        .on('error', () => onward.destroy())
        .pipe(onward)
        .pipe(socket);
    });
    const server = await serve(envAt(`redis://:${PASSWORD}@127.0.0.1:${await listening(proxy)}`));
    await playing(server);
    await old.send('REPLICAOF', '127.0.0.1', next.port);
    primary = next;
    await recovers(server);
    expect((await playing(server)).status).toBe('31 Pegs Left');
    proxy.close();
  });

  test.each(['-eval', '-hset', '-hscan'])(
    'with the right %s, the health check fails',
    async (right) => {
      const redis = await startRedis();
      const server = await serve(redis.env);
      expect(await health(server)).toBe(200);
      await redis.send('ACL', 'SETUSER', 'default', right);
      expect(await health(server)).toBe(503);
    },
  );

  test('the rights that the manual lists are enough', async () => {
    const redis = await startRedis();
    const commands = 'ping select eval exists get set del pexpire hget hset hdel hscan'.split(' ');
    await redis.send(
      'ACL',
      'SETUSER',
      'pegs',
      'on',
      '>a@b',
      '~pegs-and-tiles:*',
      ...commands.map((it) => `+${it}`),
    );
    const server = await serve(envAt(`redis://pegs:a%40b@127.0.0.1:${redis.port}/3`));
    const joiner = await link(await playing(server), await playing(server, '/tiles', '1 right'));
    expect([await health(server), (await play(joiner, '/', '30-18')).status]).toEqual([
      200,
      '30 Pegs Left',
    ]);
  });

  test('in cluster mode the health check fails', async () => {
    const redis = await startRedis({ 'cluster-enabled': 'yes', 'cluster-port': await freePort() });
    await redis.send('CLUSTER', 'ADDSLOTSRANGE', 0, 16383);
    await eventually(async () =>
      (await redis.send('CLUSTER', 'INFO')).includes('cluster_state:ok'),
    );
    const server = await serve(redis.env);
    expect(await health(server)).toBe(503);
    expect(JSON.stringify(server.logs)).toContain('CROSSSLOT');
  });

  test.each([
    ['HELLO', 200],
    ['AUTH', 503],
  ])('without the command %s, the password stays out of the log', async (command, status) => {
    const server = await serve((await startRedis({ 'rename-command': [command, 'OTHER'] })).env);
    expect(await health(server)).toBe(status);
    expect(JSON.stringify(server.logs)).not.toContain(PASSWORD);
  });

  const hasIpv6 = Object.values(networkInterfaces())
    .flat()
    .some(({ address }) => address === '::1');
  (hasIpv6 ? test : test.skip)('an IPv6 address connects', async () => {
    const { port } = await startRedis({ bind: '::1' });
    expect(await health(await serve(envAt(`redis://:${PASSWORD}@[::1]:${port}`)))).toBe(200);
  });

  test('rediss:// sends the server’s name', async () => {
    const names = [];
    const tls = createTlsServer({
      SNICallback: (name, done) => (names.push(name), done(new Error('No certificate'))),
    });
    await serve(envAt(`rediss://localhost:${await listening(tls)}`));
    expect(names[0]).toBe('localhost');
    tls.close();
  });
});
