import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readFlags, readSettings } from '../src/settings';
import { archive, folder, useProcesses } from './support/server';
import { Visitor } from './support/visitor';

const start = useProcesses();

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

test.each([
  [{}, ['--prot', '1'], "Unknown option '--prot'"],
  [{}, ['--port'], '--port'],
  [{}, ['--port', '-1'], '--port'],
  [{}, ['--port', '70000'], 'from 0 to 65535'],
  [{ RATE_LIMIT: 'many' }, [], 'RATE_LIMIT'],
  [{ TRUST_PROXY: 'may\nbe' }, [], 'TRUST_PROXY'],
  [{ BASE_PATH: 'https://school.example/games' }, [], 'BASE_PATH'],
  [{ BASE_PATH: '/games/..' }, [], 'BASE_PATH'],
  [{ REDIS_URL: 'localhost' }, [], 'REDIS_URL'],
  [{ REDIS_URL: 'redis://redis.invalid/abc' }, [], 'REDIS_URL'],
  [{ REDIS_URL: 'redis://:50%@redis.invalid' }, [], 'REDIS_URL'],
  [{ REDIS_URL: 'redis://redis.invalid' }, [], 'SESSION_SECRET is required'],
])('%j %j is refused in one clear line', (env, args, words) => {
  expect(() => readSettings(readFlags(args), env)).toThrow(new RegExp(`^.*${words}.*$`));
});

test.each([
  ['/', ''],
  ['games', '/games'],
  [' /maths/Games/ ', '/maths/Games'],
])('BASE_PATH %j is %j', (BASE_PATH, basePath) => {
  expect(readSettings({}, { BASE_PATH }).basePath).toBe(basePath);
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
