import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { findProgram } from '../../scripts/launch';
import { BERGHOLT } from '../support/fixtures';
import { describeWith, eventually, folder, useProcesses } from '../support/server';
import { Visitor } from '../support/visitor';

const program = findProgram('redis-server');
const PASSWORD = 'not-for-the-log';

describeWith(
  program,
  'Redis',
  'Install it: apt-get install redis-server.',
)('two servers on Redis', () => {
  const start = useProcesses();
  let redis, port, dir, servers, player;

  async function startRedis() {
    const options = {
      port,
      dir,
      bind: '127.0.0.1',
      requirepass: PASSWORD,
      appendonly: 'yes',
      appendfsync: 'always',
    };
    redis = spawn(
      program,
      Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]),
    );
    let output = '';
    redis.stdout.on('data', (text) => (output += text));
    await eventually(() => output.includes('Ready to accept'));
  }
  const stopRedis = () => redis.kill('SIGKILL') && once(redis, 'exit');
  const startServer = () =>
    start({
      REDIS_URL: `redis://:${PASSWORD}@127.0.0.1:${port}`,
      SESSION_SECRET: 'shared',
      DATA_DIR: dir,
    });
  const health = async (server) => (await new Visitor(server).send('get', '/healthz')).status;
  const on = (index) => Object.assign(player, { server: servers[index % 2] });

  beforeEach(async () => {
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    port = probe.address().port;
    await once(probe.close(), 'close');
    dir = folder();
    await startRedis();
    servers = await Promise.all([startServer(), startServer()]);
    player = await new Visitor(servers[0], { htmx: true }).visit('/');
  });
  afterEach(stopRedis);

  test('a game alternates between them', async () => {
    for (const [index, turn] of BERGHOLT.split(' ').entries()) await on(index).type(turn);
    expect(player.status).toBe('1 Peg Left: Perfect!');
    expect(await servers[0].stop()).toBe(0);
  });

  test('concurrent requests to both lose nothing', async () => {
    await player.type(BERGHOLT);
    const paths = Array.from({ length: 24 }, (_, index) => `/pegs?pegs=1,2,${index + 7}`);
    await Promise.all([
      ...paths.map((path, index) => on(index).send('post', path, { move: '1-3' })),
      ...paths.slice(0, 17).map((_, index) => on(index).send('post', '/pegs', { action: 'undo' })),
    ]);
    for (const path of paths) expect((await player.visit(path)).pegs[0]).toBe(3);
    expect((await player.visit('/')).status).toBe('31 Pegs Left');
  });

  test.each([
    ['killed', stopRedis, startRedis],
    ['frozen', () => redis.kill('SIGSTOP'), () => redis.kill('SIGCONT')],
  ])('while Redis is %s nothing is saved, and they recover', async (_, fail, mend) => {
    await player.type('19-17');
    await fail();
    expect((await player.type('30-18')).message).toContain('not saved');
    const newcomer = await new Visitor(servers[1]).post('/pegs', { move: '5-17' });
    expect([player.reply.status, newcomer.reply.status, newcomer.cookie]).toEqual([503, 503, '']);
    expect(await Promise.all(servers.map(health))).toEqual([503, 503]);

    await mend();
    for (const server of servers) await eventually(async () => (await health(server)) === 200);
    expect((await on(1).visit('/')).status).toBe('31 Pegs Left');
    expect((await player.type('30-18')).status).toBe('30 Pegs Left');
    expect(servers[0].output()).not.toMatch(new RegExp(`${PASSWORD}|${player.sessionId}`));
  });

  test('a server may start before Redis does', async () => {
    await stopRedis();
    const early = await startServer();
    expect(await health(early)).toBe(503);
    await startRedis();
    await eventually(async () => (await health(early)) === 200);
  });
});
