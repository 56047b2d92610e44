import { Visitor } from '../support/visitor';
import {
  CROSS,
  DAY,
  exported,
  grid,
  link,
  manyGames,
  onBothStores,
  overwrite,
  bucketOf,
  play,
  playing,
  recordsOf,
  setSession,
  statusAt,
  upload,
  write,
} from './support';

const daysOf = ({ headers }) =>
  (Date.parse(/Expires=([^;]+)/.exec(headers['set-cookie'].at(-1))[1]) - Date.now()) / DAY;

onBothStores((world) => {
  /** The days until the store drops the player's session, and its records. */
  async function daysLeft(player) {
    const { redis, server } = world;
    const keys = [`session:${player.sessionId}`, bucketOf(player)];
    const { db } = server.store.connection ?? {};
    const left = redis
      ? await Promise.all(keys.map((key) => redis.send('PTTL', `pegs-and-tiles:${key}`)))
      : [
          db.get('SELECT expires FROM sessions WHERE id = ?', player.sessionId),
          db.get('SELECT expires FROM owners WHERE owner = ?', keys[1]),
        ].map(({ expires }) => expires - Date.now());
    return left.map((ms) => Math.round(ms / DAY));
  }

  test('the cookie is HttpOnly and Lax, and lasts 400 days from the last move', async () => {
    const player = await playing(world.server);
    const reply = await player.send('post', '/pegs', { move: '30-18' });
    expect(reply.headers['set-cookie'][0]).toMatch(
      /^pegs\.\w+=.*; Path=\/;.*HttpOnly; SameSite=Lax/,
    );
    expect(daysOf(reply)).toBeCloseTo(400, 2);
    expect((await player.send('get', '/')).headers['set-cookie']).toBeUndefined();
  });

  test.each([
    ['a move', '/pegs', { move: '19-17' }],
    ['a setting', '/you', { action: 'settings', theme: 'dark' }],
  ])('a player lasts a day until %s', async (_, path, form) => {
    const player = new Visitor(world.server);
    expect(daysOf(await player.send('post', '/pegs', { move: 'nonsense' }))).toBeCloseTo(1, 2);
    await player.send('post', '/pegs', { cell: 5 });
    expect(await daysLeft(player)).toEqual([2, 2]);
    expect(daysOf(await player.send('post', path, form))).toBeCloseTo(400, 2);
    expect(await daysLeft(player)).toEqual([401, 401]);
  });

  test('a first move that is sent twice does not shorten the cookie again', async () => {
    const player = await new Visitor(world.server).post('/pegs', { cell: 19 });
    const form = { cell: 17, origin: player.$('[name=origin]').val() };
    const replies = await Promise.all([1, 2].map(() => player.send('post', '/pegs', form)));
    expect(replies.map((reply) => Math.round(daysOf(reply)))).toEqual([400, 400]);
  });

  test('a click lists nothing, and writes its game alone', async () => {
    const player = await playing(world.server);
    const { store } = world.server;
    const exclusive = store.exclusive;
    const list = jest.spyOn(store, 'list');
    const saveSession = jest.spyOn(store, 'saveSession');
    const writes = [];
    jest
      .spyOn(store, 'exclusive')
      .mockImplementation((locks, work) =>
        exclusive.call(store, locks, (to) => work((...all) => (writes.push(all), to(...all)))),
      );
    await player.send('post', '/pegs', { cell: 30 }, { 'HX-Request': 'true' });
    expect(list).not.toHaveBeenCalled();
    expect(saveSession).not.toHaveBeenCalled();
    jest.restoreAllMocks();
    const [[[{ records }, ...otherOwners]], ...otherWrites] = writes;
    expect([...records.keys()]).toEqual([expect.stringMatching(/^game:/)]);
    expect([otherOwners, otherWrites]).toEqual([[], []]);
  });

  test('if sessions cannot be saved, no move and no change of player is lost', async () => {
    const linked = await playing(world.server);
    const leaver = await link(linked, new Visitor(world.server));
    jest.spyOn(world.server.store, 'saveSession').mockRejectedValue(new Error('refused'));
    const newcomer = await playing(world.server);
    await (await leaver.visit('/you')).act('leave');
    await play(leaver, '/', '30-18');
    jest.restoreAllMocks();
    const statuses = [newcomer, linked, leaver].map((player) => statusAt(player, '/'));
    expect(await Promise.all(statuses)).toEqual(['31 Pegs Left', '31 Pegs Left', '30 Pegs Left']);
  });

  test('concurrent requests of one player lose nothing', async () => {
    const player = await playing(world.server, '/', '19-17 30-18 27-25 13-27 24-26 27-25');
    const on = (n) =>
      Object.assign(new Visitor(n % 2 ? world.other : world.server), { cookie: player.cookie });
    const numbers = [...Array(10).keys()];
    await Promise.all([
      ...numbers.map((n) => on(n).send('post', grid(n), { from: 1, cell: 2 })),
      ...numbers.slice(5).map((n) => on(n).send('post', '/pegs', { action: 'undo' })),
    ]);
    expect(await statusAt(player, '/')).toBe('31 Pegs Left');
    expect(JSON.parse(await exported(player)).games).toHaveLength(11);
  });

  test('of 2,000 games the untouched go first, then the finished, and never a result', async () => {
    const player = new Visitor(world.server);
    await upload(player, manyGames(1998));
    await play(player, ...CROSS);
    await player.post(grid(3000), { cell: 1 });
    const move = (n) => player.post(grid(n), { from: 1, cell: 2 });

    await move(3001);
    expect((await player.visit(grid(3000))).selected).toBeUndefined();
    expect((await player.visit(CROSS[0])).outcome).toBe('won');
    await move(3002);
    expect((await player.visit(CROSS[0])).outcome).toBe('playing');
    await player.post(grid(3003), { cell: 1 });
    expect(player.$('main').text()).toContain('2,000');
    expect(await statusAt(player, grid(0))).toBe('8 Tiles Left');
    await move(3003);
    expect(await statusAt(player, grid(0))).toBe('9 Tiles Left');
    const { games, results } = JSON.parse(await exported(player));
    expect([games.length, results.length]).toEqual([2000, 1]);
  });

  describe('a session that the store lacks', () => {
    async function lost() {
      const player = await playing(world.server);
      const text = await world.server.store.readSession(player.sessionId);
      const records = await recordsOf(player);
      const bucket = bucketOf(player);
      await write(world.server, [{ bucket, clear: true, records: new Map() }]);
      await setSession(player, undefined);
      async function restore() {
        // A restore that replaces no key must find its places free.
        expect(await world.server.store.readSession(player.sessionId)).toBeUndefined();
        expect((await recordsOf(player)).size).toBe(0);
        await write(world.server, [{ bucket, records }]);
        await setSession(player, text);
      }
      return { player, restore };
    }

    test('keeps its cookie, and what is played meanwhile joins what is restored', async () => {
      const { player, restore } = await lost();
      const { cookie } = player;
      expect(daysOf(await player.send('post', '/tiles', { cell: 1 }))).toBeCloseTo(400, 2);
      await play(player, '/', '5-17');
      await play(player, ...CROSS);
      expect(player.cookie).toBe(cookie);
      await restore();
      for (let clicks = 0; clicks < 2; clicks++) {
        const { games } = JSON.parse(await exported(player));
        const moves = games
          .flatMap(({ current, earlier }) => [current, ...earlier])
          .map((each) => each.moves);
        expect(moves.sort()).toEqual([CROSS[1], '19-17', '5-17']);
        await player.post('/tiles', { cell: 9 });
      }
      expect(
        await world.server.store.read(`stand-in:${player.sessionId}`, 'player'),
      ).toBeUndefined();
    });

    test('is saved again once a restore has not come for 30 days', async () => {
      const { player } = await lost();
      await play(player, '/', '5-17');
      world.clock.now = Date.now() + 31 * DAY;
      await play(player, '/', '8-10');
      expect(await world.server.store.readSession(player.sessionId)).toBeDefined();
      expect((await player.visit('/')).texts('#moves li')).toEqual(['5-17', '8-10']);
    });

    test('finds its player if only the session is gone', async () => {
      const player = await playing(world.server);
      await setSession(player, undefined);
      expect((await play(player, '/', '30-18')).status).toBe('30 Pegs Left');
    });

    test('gets a new id if its signature is wrong', async () => {
      const player = await playing(world.server);
      const id = player.sessionId;
      player.cookie += 'x';
      expect((await play(player, '/', '5-17')).status).toBe('31 Pegs Left');
      expect(player.sessionId).not.toBe(id);
    });
  });

  test.each([
    ['an illegal move', (text) => text.replace('"sq"', '"aq"')],
    ['a cursor past the end', (text) => text.replace('"cursor":1', '"cursor":2')],
    ['an illegal earlier try', (text) => text.replace('"eq"', '"aq"')],
    ['its end cut off', (text) => text.slice(0, 35)],
    ['the wrong type', () => '17'],
  ])('a game with %s is logged and set aside, and others open', async (_, damage) => {
    const player = await (
      await (await playing(world.server, '/', '5-17')).act('new')
    ).type('19-17');
    const [[name, text]] = await recordsOf(player, 'game:');
    await (await player.visit('/tiles')).click(1, 2);
    await overwrite(player, name, damage(text));
    world.server.logs.length = 0;

    expect((await player.visit('/puzzles')).reply.status).toBe(200);
    expect(await statusAt(player, '/tiles')).toBe('8 Tiles Left');
    expect((await player.visit('/')).message).toContain('set aside');
    expect((await player.type('5-17')).status).toBe('31 Pegs Left');
    const aside = [...(await recordsOf(player, 'aside:')).values()].map((each) => JSON.parse(each));
    expect(aside).toEqual([{ name, text: damage(text) }]);
    expect(world.server.logs[0].msg).toContain('set aside');
  });

  test.each([
    ['session', (player) => setSession(player, '{"cook')],
    ['profile', (player) => overwrite(player, 'profile', '{"cook')],
  ])('a damaged %s is set aside, and loses no game', async (name, damage) => {
    const player = await playing(world.server);
    await damage(player);
    expect((await play(player, '/', '30-18')).status).toBe('30 Pegs Left');
    const aside = await recordsOf(player, 'aside:');
    expect([...aside.values()]).toEqual([JSON.stringify({ name, text: '{"cook' })]);
  });

  test.each([
    ['session', (player) => setSession(player, '{"player":{"version":5}}')],
    ['profile', (player) => overwrite(player, 'profile', '{"version":5}')],
  ])('a %s of a newer format is never overwritten', async (_, upgrade) => {
    const player = await playing(world.server);
    await upgrade(player);
    const saved = () =>
      Promise.all([recordsOf(player), world.server.store.readSession(player.sessionId)]);
    const before = await saved();
    expect((await player.post('/pegs', { cell: 5 })).message).toContain('newer release');
    expect((await player.visit('/pegs/new')).reply.status).toBe(409);
    expect((await player.post('/you/erase', { action: 'erase' })).reply.status).toBe(409);
    expect(await saved()).toEqual(before);
  });
});
