import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { version } from '../package.json';
import { findProgram, launch } from '../scripts/launch';
import { archive, describeWith, eventually, folder, useProcesses } from './support/server';
import { Visitor } from './support/visitor';

const start = useProcesses();

/** The exit code and output of a run that serves nothing. */
const ends = (env, args) =>
  start({ DATA_DIR: folder(), ...env }, args).then(
    () => ({ code: 'still running' }),
    ({ code, message }) => ({ code, output: message }),
  );

const oneLine = (words) => ({
  code: 1,
  output: expect.stringMatching(new RegExp(`^pegs-and-tiles: .*${words}.*\n$`)),
});

test('the one file, alone in a folder, runs both games and the coach', async () => {
  const alone = folder();
  const home = folder();
  copyFileSync(archive(), join(alone, 'app.cjs'));
  const player = new Visitor(await start({ HOME: home }, [], ['app.cjs'], alone));
  for (const path of ['/pegs?board=triangle', '/pegs?level=easy&seed=1', '/tiles']) {
    expect((await (await player.visit(path)).followHints()).outcome).toBe('won');
  }
  expect((await player.send('get', player.$('script').attr('src'))).status).toBe(200);
  expect(readdirSync(alone)).toEqual(['app.cjs']);
  expect(readdirSync(home, { recursive: true }).join()).toContain('pegs-and-tiles/games.sqlite');
});

test('an answered move survives kill -9', async () => {
  const env = { DATA_DIR: folder() };
  const player = await new Visitor(await start(env), { htmx: true }).visit('/');
  for (const [index, jump] of ['19-17', '30-18'].entries()) {
    await player.type(jump);
    await player.server.stop('SIGKILL');
    player.server = await start(env);
    expect((await player.visit('/')).status).toBe(`${31 - index} Pegs Left`);
  }
});

test('npm start runs the source, coach included, and passes SIGTERM on', async () => {
  const env = { DATA_DIR: folder(), npm_config_update_notifier: 'false' };
  const server = await launch(['npm', 'start'], env);
  try {
    const player = await (await new Visitor(server).visit('/pegs?figure=cross')).act('solution');
    expect((await player.follow('a[rel=last]')).outcome).toBe('won');
  } finally {
    expect(await server.stop()).toBe(0);
  }
  expect(server.output()).toContain('"Stopped"');
});

test('--help and --version', async () => {
  expect(await ends({}, ['--version'])).toEqual({ code: 0, output: `${version}\n` });
  expect(await ends({}, ['--help'])).toEqual({
    code: 0,
    output: expect.stringContaining('--data-dir'),
  });
});

test('a wrong setting, and a backup of nothing, end with one clear line', async () => {
  expect(await ends({ RATE_LIMIT: 'many' })).toEqual(oneLine('RATE_LIMIT'));
  expect(await ends({}, ['--backup', 'copy'])).toEqual(oneLine('no saved games'));
});

test('a port in use, and a data folder that cannot be written, get one clear line', async () => {
  const { port } = new URL((await start({ DATA_DIR: folder() })).url);
  expect(await ends({}, ['--port', port])).toEqual(oneLine('already in use'));
  const file = join(folder(), 'file');
  writeFileSync(file, '');
  expect(await ends({}, ['--data-dir', join(file, 'below')])).toEqual(
    oneLine('Cannot write to the data folder'),
  );
});

test('a user without a home folder needs only to name a data folder', async () => {
  const homeless = join(folder(), 'homeless.cjs');
  writeFileSync(homeless, `require('os').homedir = () => { throw new Error('ENOENT'); };`);
  const NODE_OPTIONS = `--require ${JSON.stringify(homeless)}`;
  expect(await ends({ NODE_OPTIONS, DATA_DIR: '' })).toEqual(oneLine('set --data-dir'));
  expect(await ends({ NODE_OPTIONS })).toEqual({ code: 'still running' });
});

test.each([
  ['short', ''],
  ['long', 'x'.repeat(120)],
])('a second server refuses a %s data folder, and the first goes on', async (_, name) => {
  const DATA_DIR = join(folder(), name);
  const player = await new Visitor(await start({ DATA_DIR })).visit('/');
  expect(await ends({ DATA_DIR })).toEqual(oneLine('Another server is already using'));
  expect((await player.type('19-17')).status).toBe('31 Pegs Left');
  expect(statSync(join(DATA_DIR, 'secret')).mode & 0o777).toBe(0o600);
});

test('SIGTERM finishes a request under way, closes the store and logs in JSON', async () => {
  const env = { DATA_DIR: folder(), SESSION_SECRET: 'not-for-the-log' };
  const server = await start(env);
  const posting = request(`${server.url}/pegs`, {
    method: 'POST',
    headers: { Expect: '100-continue' },
  });
  await once(posting, 'continue');
  const silent = connect(new URL(server.url).port, '127.0.0.1').resume();
  await once(silent, 'connect');
  await fetch(`${server.url}/healthz`);
  const stopping = server.stop();
  await once(silent, 'close');
  const [reply] = await once(posting.end('move=19-17'), 'response');
  expect([reply.resume().statusCode, await stopping]).toEqual([303, 0]);
  expect(readdirSync(env.DATA_DIR)).toEqual(['games.sqlite']);

  const logs = server
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'));
  expect(logs.map((line) => JSON.parse(line).msg)).toEqual(['Started', 'Stopping', 'Stopped']);
  expect(server.output()).not.toContain(env.SESSION_SECRET);
  const player = Object.assign(new Visitor(await start(env)), {
    cookie: reply.headers['set-cookie'][0].split(';')[0],
  });
  expect((await player.visit('/')).status).toBe('31 Pegs Left');
});

test('it says where it is under a path, and warns against trusting every proxy', async () => {
  const server = await start({ DATA_DIR: folder(), TRUST_PROXY: 'true' }, ['--base-path', 'a/b/']);
  expect(server.url).toMatch(/\d\/a\/b$/);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  await server.stop();
  expect(server.output()).toMatch(/"level":40.*TRUST_PROXY=true lets a client choose/);
});

test('a backup made during play opens under the same cookie, with every earlier move', async () => {
  const DATA_DIR = folder();
  const file = join(folder(), 'copy');
  const restored = folder();
  const server = await start({ DATA_DIR });
  const player = await (await new Visitor(server).visit('/')).type('19-17 30-18');
  const other = await new Visitor(server, { htmx: true }).visit('/');
  let isDone = false;
  const words = [archive(), '--data-dir', DATA_DIR, '--backup', file];
  const backup = promisify(execFile)(process.execPath, words).finally(() => (isDone = true));
  while (!isDone) expect((await other.click(5)).reply.status).toBe(200);
  expect((await backup).stdout).toContain(file);
  expect((await player.type('27-25')).status).toBe('29 Pegs Left');

  copyFileSync(file, join(restored, 'games.sqlite'));
  player.server = await start({ DATA_DIR: restored });
  expect((await player.visit('/')).status).toBe('30 Pegs Left');
});

describeWith(
  findProgram('prlimit'),
  'prlimit',
  'It is part of util-linux.',
)('a full disk', () => {
  test('that also holds the log gets 503s, and both recover', async () => {
    const DATA_DIR = folder();
    const LOG = join(folder(), 'log');
    const script = `trap '' XFSZ; exec "$0" "$1" 2>>"$LOG"`;
    const server = await launch(['sh', '-c', script, process.execPath, archive()], {
      DATA_DIR,
      LOG,
    });
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    const health = async () => (await fetch(`${server.url}/healthz`)).status;
    try {
      const player = await (await new Visitor(server).visit('/')).type('19-17');
      limitFiles(0);
      for (let tries = 0; tries < 3; tries++) {
        const { status, text } = await player.send('post', '/pegs', { move: '30-18' });
        expect([status, text, await health()]).toEqual([
          503,
          expect.stringContaining('not saved'),
          503,
        ]);
      }
      limitFiles('unlimited');
      await eventually(async () => (await health()) === 200);
      expect((await player.type('30-18')).status).toBe('30 Pegs Left');
    } finally {
      expect(await server.stop()).toBe(0);
    }
    expect(readFileSync(LOG, 'utf8')).toContain('"Stopped"');
  });
});
