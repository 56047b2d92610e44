import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../scripts/launch';
import {
  exported,
  health,
  play,
  playing,
  serve,
  startRedis,
  stopAll,
  PASSWORD,
} from './players/support';
import { describeWith, eventually, folder } from './support/server';

const guide = readFileSync(join(__dirname, '../docs/operators/deploying.md'), 'utf8');
const [steps] = /redis-cli CONFIG SET appendonly[^`]+/.exec(guide);

/** What a Redis with one saved key still holds after `change` and a restart. With `flags` it has no config file, and restarts with them. */
async function survivorOf(change, flags = undefined) {
  const cwd = folder();
  const conf = join(cwd, 'redis.conf');
  writeFileSync(conf, 'port 0\nunixsocket redis.sock\n');
  const shell = (lines) =>
    execFileSync(
      'bash',
      ['-c', `redis-cli() { command redis-cli -s redis.sock "$@"; }\n${lines}`],
      {
        cwd,
        encoding: 'utf8',
        stdio: 'pipe',
        timeout: 30_000,
      },
    );
  const args = flags ? ['--port', '0', '--unixsocket', 'redis.sock'] : [conf];
  async function whileRunning(work) {
    const redis = spawn('redis-server', args, { cwd, stdio: 'ignore' });
    try {
      await eventually(() => shell('redis-cli PING || true').includes('PONG'));
      return work();
    } finally {
      redis.kill();
      await once(redis, 'exit');
    }
  }
  await whileRunning(() => {
    shell('redis-cli SET game kept; redis-cli SAVE');
    change(shell, conf);
  });
  args.push(...(flags ?? []));
  return whileRunning(() => shell('redis-cli CONFIG GET appendonly; redis-cli GET game'));
}

describeWith(
  findProgram('redis-server'),
  'Redis',
  'Install redis-server.',
)('the guide', () => {
  afterEach(stopAll);

  test('turns persistence on without losing what Redis holds', async () => {
    expect(await survivorOf((shell) => shell(steps))).toBe('appendonly\nyes\nkept\n');
  });

  test('keeps persistence on for a Redis without a config file', async () => {
    const flags = /`(--appendonly\s+yes[^`]+)`/.exec(guide)[1].split(/\s+/);
    expect(await survivorOf((shell) => shell(steps), flags)).toBe('appendonly\nyes\nkept\n');
  });

  test.each([
    ['without a password', ''],
    ['with a password', PASSWORD],
  ])('restores a Redis %s, and keeps what was played meanwhile', async (_, requirepass) => {
    const cwd = folder();
    const redis = await startRedis({ requirepass, 'repl-diskless-sync-delay': 0 });
    const auth = requirepass && `:${requirepass}@`;
    const env = { ...redis.env, REDIS_URL: `redis://${auth}127.0.0.1:${redis.port}` };
    const shell = (lines) =>
      execFileSync('sh', ['-ec', lines], { cwd, stdio: 'pipe', timeout: 30_000 });
    const cli = `redis-cli -p ${redis.port} ${requirepass && `-a ${requirepass}`}`;
    const server = await serve(env);
    const returning = await playing(server);
    const absent = await playing(server, '/', '29-17');
    await health(server);
    shell(/`(redis-cli --rdb [^`]+)`/.exec(guide)[1].replace('redis-cli', cli));

    shell(`${cli} FLUSHDB`);
    await play(returning, '/', '5-17');
    const newcomer = await playing(server, '/', '15-17');
    // The health check's key is then both in the backup and in Redis.
    await health(server);
    await server.stop();
    const [written] = /mkdir -m 700 restore[^`]+/.exec(guide);
    expect(written).toContain('127.0.0.1 6379');
    const lines = written.replace('6379', redis.port);
    const restore = requirepass ? lines.replace('KEYS', `AUTH ${requirepass} KEYS`) : lines;

    for (let times = 0; times < 2; times++) {
      expect(String(shell(restore))).toContain('BUSYKEY');
      const restarted = await serve(env);
      const moves = [];
      for (const player of [returning, absent, newcomer]) {
        player.server = restarted;
        await player.post('/tiles', { cell: 1 });
        const { games } = JSON.parse(await exported(player));
        const { current, earlier } = games.find(({ puzzle }) => puzzle.startsWith('pegs'));
        moves.push([current, ...earlier].map((each) => each.moves));
      }
      expect(moves).toEqual([['5-17', '19-17'], ['29-17'], ['15-17']]);
      await restarted.stop();
    }
  });

  test('is right that editing the file alone loses it', async () => {
    const edit = (_, conf) => appendFileSync(conf, 'appendonly yes\n');
    expect(await survivorOf(edit)).toBe('appendonly\nyes\n\n');
  });
});
