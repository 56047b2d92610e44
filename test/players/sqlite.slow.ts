import {
  closeSync,
  copyFileSync,
  cpSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { backUp } from '../../src/players/stores/sqlite/backup';
import { folder } from '../support/server';
import { Visitor } from '../support/visitor';
import {
  DAY,
  exported,
  grid,
  health,
  manyGames,
  play,
  playing,
  recordsOf,
  serve,
  statusAt,
  stopAll,
  upload,
} from './support';

afterEach(stopAll);

const moveTo = async (player, DATA_DIR, env) =>
  Object.assign(player, { server: await serve({ DATA_DIR, ...env }) });

test('a failed save says so, and is not shown as made', async () => {
  const server = await serve();
  const player = await playing(server);
  const { db } = server.store.connection;
  db.exec('PRAGMA query_only = ON');
  await player.type('30-18');
  expect([player.reply.status, await health(server), player.pegs]).toEqual([503, 503, []]);
  expect(player.message).toContain('not saved');
  db.exec('PRAGMA query_only = OFF');

  expect(await statusAt(player, '/')).toBe('31 Pegs Left');
  expect((await player.type('30-18')).status).toBe('30 Pegs Left');
  expect(JSON.stringify(server.logs)).not.toContain(player.sessionId);
});

test('a player who has expired is swept, with every record', async () => {
  const server = await serve();
  const gone = await new Visitor(server).post('/pegs', { cell: 5 });
  const kept = await playing(server);
  server.store.connection.db.exec(`
    UPDATE sessions SET expires = expires - ${3 * DAY};
    UPDATE owners SET expires = expires - ${3 * DAY}`);
  expect(await server.store.sweep()).toBe(2);
  expect([(await recordsOf(gone)).size, (await gone.visit('/')).selected]).toEqual([0, undefined]);
  expect(await statusAt(kept, '/')).toBe('31 Pegs Left');
});

describe('a wrong clock', () => {
  const YEARS = 3 * 365 * DAY;

  test.each(['this', 'an earlier'])(
    'that is ahead deletes nothing that %s release saved',
    async (release) => {
      const player = await playing(await serve());
      const { dir: DATA_DIR, store } = player.server;
      if (release !== 'this')
        store.connection.db.exec(`DELETE FROM server WHERE name LIKE 'sweep%'`);
      await player.server.stop();
      const clock = { now: Date.now() + YEARS };
      player.server = await serve({ DATA_DIR }, clock);
      for (let hour = 0; hour < 48; hour++) await player.server.store.sweep();
      expect((await play(player, '/', '30-18')).status).toBe('30 Pegs Left');

      delete clock.now;
      await play(player, '/', '27-25');
      const { expires } = JSON.parse((await recordsOf(player)).get('profile'));
      expect(Math.round((expires - Date.now()) / DAY)).toBe(401);
    },
  );

  test('that is behind loses nothing when it is corrected', async () => {
    const clock = {};
    const server = await serve({}, clock);
    clock.now = Date.now() - YEARS;
    await server.store.sweep();
    const player = await playing(server);
    delete clock.now;
    await server.store.sweep();
    expect(await statusAt(player, '/')).toBe('31 Pegs Left');
  });

  test('is caught up with, a day for each sweep', async () => {
    const clock = {};
    const server = await serve({}, clock);
    await new Visitor(server).post('/pegs', { cell: 5 });
    clock.now = Date.now() + YEARS;
    const sweep = () => server.store.sweep();
    expect([await sweep(), (await sweep()) + (await sweep())]).toEqual([0, 2]);
  });
});

test('the log names the cause of a failure that is given as text', async () => {
  const server = await serve();
  Object.assign(server.store.connection, { isDamaged: true, nextRepairTime: Infinity });
  expect(await health(server)).toBe(503);
  expect(server.logs.at(-1).err.message).toContain('The database is damaged');
});

test.each([{}, { SESSION_SECRET: 'same' }])(
  'two folders have a cookie each, with %j',
  async (env) => {
    const first = await serve(env);
    const second = await serve(env);
    const player = await playing(first);
    await play(Object.assign(player, { server: second }), '/', '5-17 8-10');
    expect(player.cookie.split('; ')).toHaveLength(2);
    expect(await statusAt(Object.assign(player, { server: first }), '/')).toBe('31 Pegs Left');
  },
);

test('a new secret beside saved games is warned of', async () => {
  const { server } = await playing(await serve());
  await server.stop();
  rmSync(join(server.dir, 'secret'));
  const warns = ({ logs }) => logs.some(({ msg }) => msg.includes('new secret'));
  expect([warns(server), warns(await serve({ DATA_DIR: server.dir }))]).toEqual([false, true]);
});

test('a server with another secret leaves the cookie alone', async () => {
  const player = await playing(await serve());
  const { dir } = player.server;
  await player.server.stop();
  await (await moveTo(player, dir, { SESSION_SECRET: 'another' })).post('/pegs', { cell: 5 });
  await player.server.stop();
  expect((await (await moveTo(player, dir)).visit('/')).status).toBe('31 Pegs Left');
});

describe('a zeroed page', () => {
  async function crowded() {
    const player = await playing(await serve());
    await upload(player, manyGames(400));
    await player.server.stop();
    const file = join(player.server.dir, 'games.sqlite');
    const at = readFileSync(file).indexOf(`{"puzzle":"${grid(200).slice(1)}"`);
    function zero(offset = at - (at % 4096)) {
      const handle = openSync(file, 'r+');
      writeSync(handle, Buffer.alloc(4096), 0, 4096, offset);
      closeSync(handle);
    }
    return { player, dir: player.server.dir, zero };
  }

  test('at the root of the records loses none of them', async () => {
    const { player, dir, zero } = await crowded();
    zero(5 * 4096);
    const { server } = await moveTo(player, dir);
    expect(JSON.stringify(server.logs)).toContain('damaged');
    expect(JSON.parse((await player.send('get', '/you/export')).text).games).toHaveLength(401);
  });

  test.each(['before the start', 'while it runs'])(
    '%s is found, and its player plays on',
    async (when) => {
      const { player, dir, zero } = await crowded();
      if (when === 'before the start') zero();
      const { server } = await moveTo(player, dir);
      if (when === 'while it runs') {
        zero();
        server.store.connection.db.exec('PRAGMA shrink_memory');
      }
      expect((await player.post(grid(200), { from: 4, cell: 5 })).values.slice(3, 5)).toEqual([
        0, 2,
      ]);
      expect([await statusAt(player, '/'), await health(server)]).toEqual(['31 Pegs Left', 200]);
      expect(JSON.parse(await exported(player)).games.length).toBeGreaterThan(380);
      const { kept, msg } = server.logs.find(({ level }) => level === 50);
      expect([msg, statSync(kept).isFile()]).toEqual([expect.stringContaining('backup'), true]);
    },
  );

  test('at the head of the file stops the start, with advice', async () => {
    const { dir, zero } = await crowded();
    zero(0);
    await expect(serve({ DATA_DIR: dir })).rejects.toThrow('Restore a backup');
  });
});

describe('a backup', () => {
  function restored(file) {
    const dir = folder();
    copyFileSync(file, join(dir, 'games.sqlite'));
    return dir;
  }

  test('made during play has every answered move, and opens under the same cookie', async () => {
    const player = await playing(await serve());
    const file = join(folder(), 'backup.sqlite');
    let isDone = false;
    const copying = backUp(player.server.dir, file).finally(() => (isDone = true));
    for (let n = 0; !isDone; n++) {
      expect((await player.send('post', grid(n), { from: 1, cell: 2 })).status).toBe(303);
    }
    await copying;
    await play(player, '/', '30-18');
    expect(player.server.store.connection.db.get('PRAGMA wal_autocheckpoint')).toEqual({
      wal_autocheckpoint: 1000,
    });
    expect([readdirSync(join(file, '..')), statSync(file).mode & 0o777]).toEqual([
      ['backup.sqlite'],
      0o600,
    ]);
    expect(await statusAt(await moveTo(player, restored(file)), '/')).toBe('31 Pegs Left');
  });

  test('of a killed server’s folder has the moves in its log', async () => {
    const player = await playing(await serve());
    const killed = folder();
    const file = join(folder(), 'backup.sqlite');
    cpSync(player.server.dir, killed, {
      recursive: true,
      filter: (path) => !path.endsWith('.sock'),
    });
    await backUp(killed, file);
    expect(await statusAt(await moveTo(player, restored(file)), '/')).toBe('31 Pegs Left');
  });

  test('that cannot be made names the cause', async () => {
    const { dir } = await serve();
    await expect(backUp(folder(), join(folder(), 'b'))).rejects.toThrow('no saved games');
    await expect(backUp(dir, join(dir, 'games.sqlite'))).rejects.toThrow('outside the data folder');
    await expect(backUp(dir, join(folder(), 'no', 'b'))).rejects.toThrow('ENOENT');
  });
});
