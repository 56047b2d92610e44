import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import pino from 'pino';
import { createClient } from 'redis';
import request from 'supertest';
import { findProgram } from '../../scripts/launch';
import { digest } from '../../src/players/records';
import { startServer } from '../../src/server';
import { readSettings } from '../../src/settings';
import { describeWith, eventually, folder, resources } from '../support/server';
import { strictTemplates } from '../support/strict-templates';
import { Visitor } from '../support/visitor';

export const DAY = 86_400_000;
export const PASSWORD = 'not-for-the-log';
export const CROSS = ['/pegs?figure=cross', '10-12 24-10 9-11 12-10 5-17'];

const program = findProgram('redis-server');
export const describeRedis = describeWith(
  program,
  'Redis',
  'Install it: apt-get install redis-server.',
);

const strict = { ...resources, templates: strictTemplates(resources.templates) };
const running = [];

/** The real app in this process. It ends with `stop`, or with `stopAll`. */
export async function serve(env = {}, clock = {}, files = {}, limits = undefined) {
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  const settings = readSettings({}, { PORT: '0', RATE_LIMIT: '0', DATA_DIR: folder(), ...env });
  const server = await startServer(
    settings,
    { ...strict, files: { ...strict.files, ...files } },
    log,
    () => clock.now ?? Date.now(),
    limits,
  );
  let stopped;
  running.push({ ...server, logs, dir: settings.dataDir, stop: () => (stopped ??= server.stop()) });
  return running.at(-1);
}

export async function stopAll() {
  for (const each of running.splice(0).reverse()) await each.stop();
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A Redis of the test's own. */
export async function startRedis(options = {}) {
  const all = {
    port: await freePort(),
    dir: folder(),
    bind: '127.0.0.1',
    requirepass: PASSWORD,
    ...options,
  };
  const flags = Object.entries(all).flatMap(([name, value]) => [
    `--${name}`,
    ...[value].flat().map(String),
  ]);
  const child = spawn(program, flags);
  const ended = once(child, 'exit');
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  await eventually(() => output.includes('Ready to accept'));
  const url = `redis://:${PASSWORD}@127.0.0.1:${all.port}`;
  running.push({
    ...all,
    child,
    env: { REDIS_URL: url, SESSION_SECRET: 'sample' },
    stop: () => (child.kill('SIGKILL'), ended),
    async send(...command) {
      const client = await createClient({ url, RESP: 2 }).connect();
      return client.sendCommand(command.map(String)).finally(() => client.destroy());
    },
  });
  return running.at(-1);
}

/** Runs a block on SQLite, and again on two servers that share Redis. */
export function onBothStores(block) {
  for (const [name, describeIt] of [
    ['SQLite', describe],
    ['Redis', describeRedis],
  ]) {
    describeIt(`on ${name}`, () => {
      const world = { clock: {} };
      beforeAll(async () => {
        world.redis = name === 'Redis' ? await startRedis() : undefined;
        world.server = await serve(world.redis?.env ?? { SESSION_SECRET: 'sample' }, world.clock);
        world.other = world.redis ? await serve(world.redis.env, world.clock) : world.server;
      });
      afterEach(() => delete world.clock.now);
      afterAll(stopAll);
      block(world);
    });
  }
}

/** A new player who has played `moves` at `path`. */
export async function playing(server, path = '/', moves = '19-17') {
  return (await new Visitor(server).visit(path)).type(moves);
}

export const play = async (player, path, moves) => (await player.visit(path)).type(moves);
export const statusAt = async (player, path) => (await player.visit(path)).status;
export const health = async (server) => (await request(server.url).get('/healthz')).status;
export const write = ({ store }, changes) => store.exclusive([], (to) => to(changes));

/**
 * Calls `attempt` until it gives a status other than 503, and says how many attempts were cut off.
 * SQLite fails at the first write of the first attempt, at the second of the second, and so on.
 * `check` is called after each attempt, with whether it was cut off.
 */
export async function cutAtEachWrite({ store: { connection } }, attempt, check) {
  const { run } = connection;
  for (let cuts = 0; ; cuts++) {
    let left = cuts;
    connection.run = function (sql, values) {
      if (/^(INSERT|DELETE|COMMIT)/.test(sql) && left-- === 0) throw new Error('cut off');
      return run.call(this, sql, values);
    };
    const isCut = (await attempt().finally(() => (connection.run = run))).status === 503;
    await check(isCut);
    if (!isCut) return cuts;
  }
}

/** The bucket of the records of a session's first player. */
export const bucketOf = (player) => `player:${digest(player.sessionId)}`;
export const recordsOf = (player, prefix = '') =>
  player.server.store.list(bucketOf(player), prefix);
export const overwrite = (player, name, text) =>
  write(player.server, [{ bucket: bucketOf(player), records: new Map([[name, text]]) }]);
export const setSession = (player, text) =>
  player.server.store.saveSession(player.sessionId, text, Date.now() + DAY);

export const exported = async (player) => (await player.send('get', '/you/export')).text;

export async function upload(player, file, path = '/you') {
  const reply = await request(player.server.url)
    .post(path)
    .set('Cookie', player.cookie)
    .field('action', 'import')
    .attach('file', Buffer.from(file), 'games.json');
  player.keepCookies(reply);
  return player.show(reply);
}

/** The address of the nth of many different tile puzzles, in each of which 1 can move right. */
export const grid = (n) => `/tiles?grid=${(n % 90) + 1},${Math.floor(n / 90) + 1},1,1,1,1,1,1,1`;

/** An export with `count` unfinished games, the oldest first. */
export function manyGames(count, from = 0) {
  const games = Array.from({ length: count }, (_, n) => {
    const notes = { finished: false, helped: false, tookBack: false, copied: false };
    const current = { moves: '1-2', cursor: 1, ...notes, time: new Date(1e12 + n).toISOString() };
    return { puzzle: grid(from + n).slice(1), current, earlier: [] };
  });
  const rest = { settings: {}, streaks: { pegs: [], tiles: [] }, results: [], dailies: [] };
  return JSON.stringify({ format: 'pegs-and-tiles', version: 2, games, ...rest });
}

/** An export with `count` results, each of another puzzle. */
export function manyResults(count, from = 0) {
  const score = { won: true, left: 1, turns: 8, helped: false, tookBack: false, centred: false };
  const results = Array.from({ length: count }, (_, at) => {
    const values = [1, 90, 8100].map((unit) => (Math.floor((from + at) / unit) % 90) + 1);
    return { puzzle: `tiles?grid=${values},1,1,1,1,1,1`, ...score, time: '2027-01-01' };
  });
  return JSON.stringify({ ...JSON.parse(manyGames(0)), results });
}

/** Makes a link on a device, and gives its path. */
export async function linkOf(player) {
  await (await player.visit('/you')).act('link');
  return player
    .$('a[data-link]')
    .attr('href')
    .replace(/^http:\/\/[^/]+/, '');
}

export const link = async (maker, joiner) => (await joiner.visit(await linkOf(maker))).act('join');
