import pino from 'pino';
import { KIND_LIST, RECORD_KINDS } from '../../src/players/format/kinds';
import { Players } from '../../src/players/players';
import { digest } from '../../src/players/records';
import { DEAD_END } from '../support/fixtures';
import { Visitor } from '../support/visitor';
import {
  DAY,
  exported,
  link,
  linkOf,
  onBothStores,
  overwrite,
  bucketOf,
  play,
  playing,
  recordsOf,
} from './support';

onBothStores((world) => {
  const playersOn = ({ store }) =>
    new Players(store, () => world.clock.now ?? Date.now(), pino({ enabled: false }));
  const idOf = (visitor) => digest(visitor.sessionId);
  const find = (id) => playersOn(world.server).read().findPlayer({ id });

  test('a transaction writes to several buckets, with no request', async () => {
    const visitors = [await playing(world.server), await playing(world.server)];
    await playersOn(world.server).transact(async (transaction) => {
      for (const visitor of visitors) {
        (await transaction.findPlayer({ id: idOf(visitor) })).preferences.set({ theme: 'dark' });
      }
      transaction.records('shared').set('note', { members: 2 });
    });
    for (const visitor of visitors) {
      expect((await visitor.visit('/')).attr('data-theme')).toBe('dark');
    }
    expect(await world.other.store.read('shared', 'note')).toBe('{"members":2}');
  });

  test('transactions that lock in opposite orders all finish, and lose no update', async () => {
    const first = playersOn(world.server);
    const second = world.redis ? playersOn(world.other) : first;
    const count = (players, locks) =>
      players.transact(async (transaction) => {
        for (const name of locks) transaction.lock(name);
        const records = transaction.records('counter');
        records.setText('n', String(Number((await records.text('n')) ?? 0) + 1));
      });
    await Promise.all(
      [1, 2, 3].flatMap(() => [count(first, ['a', 'b']), count(second, ['b', 'a'])]),
    );
    expect(await world.server.store.read('counter', 'n')).toBe('6');
  });

  test('an id leads to its player after two joins and a sign-out', async () => {
    const [a, b, c] = await Promise.all([1, 2, 3].map(() => playing(world.server)));
    await link(b, a);
    await (await b.visit(await linkOf(c))).act('merge');
    await c.post('/you', { action: 'sign-out' });
    for (const visitor of [a, b, c]) expect((await find(idOf(visitor))).id).toBe(idOf(c));
  });

  test('an erased id, like an unknown one, leads to no player', async () => {
    const player = await (await playing(world.server)).post('/you/erase', { action: 'erase' });
    expect([await find(idOf(player)), await find('nobody')]).toEqual([undefined, undefined]);
  });

  test('a former id lasts as long as its player', async () => {
    const a = await playing(world.server);
    const b = await link(a, await playing(world.server));
    world.clock.now = Date.now() + 300 * DAY;
    await play(a, '/', '30-18');
    if (world.redis) {
      await world.redis.send('PEXPIRE', `pegs-and-tiles:${bucketOf(b)}`, DAY);
      world.clock.now += 2 * DAY;
      await play(a, '/', '27-25');
      const left = await world.redis.send('PTTL', `pegs-and-tiles:${bucketOf(b)}`);
      expect(left / DAY).toBeGreaterThan(400);
    } else {
      const { db } = world.server.store.connection;
      const { expires } = db.get('SELECT expires FROM owners WHERE owner = ?', bucketOf(b));
      expect(expires).toBeGreaterThan(world.clock.now + 400 * DAY);
    }
  });

  test('a record of a kind that the table lacks survives a join', async () => {
    const a = await playing(world.server);
    const b = await playing(world.server);
    await overwrite(b, 'badge:1', '{"gold":true}');
    await link(a, b);
    expect([...(await recordsOf(a, 'badge:')).values()]).toEqual(['{"gold":true}']);
  });

  test('every record that play writes has a kind, and so is exported', async () => {
    const player = await (await new Visitor(world.server).visit('/tiles/daily')).followHints();
    await (await player.visit('/pegs')).type(DEAD_END);
    const kindOf = (name) =>
      KIND_LIST.find(([, { prefix }]) => name.startsWith(prefix))?.[0] ?? name;
    const kinds = new Set([...(await recordsOf(player)).keys()].map(kindOf));
    expect(kinds).toEqual(new Set(['profile', ...Object.keys(RECORD_KINDS)]));
    expect(JSON.parse(await exported(player)).losses).toMatchObject([
      { games: [{ solved: false }] },
    ]);
  });
});
