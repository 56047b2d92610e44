import {
  CROSS,
  exported,
  grid,
  link,
  linkOf,
  onBothStores,
  play,
  playing,
  recordsOf,
  serve,
  statusAt,
} from '../players/support';
import { Visitor } from '../support/visitor';

onBothStores((world) => {
  const phone = (...game) => playing(world.server, ...game);
  const laptop = (...game) => playing(world.other, ...game);
  async function pair() {
    const maker = await phone();
    return [maker, await link(maker, new Visitor(world.other))];
  }

  test('joining keeps the better result, every streak day and both tries', async () => {
    const a = await phone();
    const b = await laptop('/', '5-17 8-10');
    await play(a, ...CROSS);
    await (await b.visit(CROSS[0])).followHints();
    for (const [player, date] of [
      [a, '2027-03-09'],
      [b, '2027-03-10'],
    ]) {
      world.clock.now = Date.parse(date);
      await (await player.visit('/tiles/daily')).followHints();
    }
    expect((await link(a, b)).message).toContain('linked');

    const all = JSON.parse(await exported(a));
    expect(all.streaks.tiles).toEqual([['2027-03-09', '2027-03-10']]);
    expect(all.results[0]).toMatchObject({ won: true, helped: false });
    expect(await exported(b)).toBe(await exported(a));
    expect(await statusAt(a, '/')).toBe('30 Pegs Left');
    await a.act('resume');
    expect((await b.visit('/')).texts('#moves li')).toEqual(['19-17']);
    expect([...(await recordsOf(b)).keys()]).toEqual(['profile']);
  });

  test('joining keeps the lost games of both, each once, and what either has solved', async () => {
    const a = await phone('/pegs?pegs=5,10,18', '10-2');
    const b = await laptop('/pegs?pegs=5,10,18', '10-2');
    await b.post('/pegs/practice?pegs=5,10,18&moves=jb&selected=5', { cell: 17 });
    await play(b, '/pegs?pegs=5,10,16', '10-2');
    await link(a, b);
    await a.visit('/practice');
    expect([a.$('.cards a').length, a.texts('.cards small')]).toEqual([2, ['✓ Solved']]);
  });

  test('opening a link changes nothing, and it works once', async () => {
    const a = await phone();
    const b = new Visitor(world.other);
    const c = new Visitor(world.server);
    const path = await linkOf(a);
    await Promise.all([b.visit(path), c.visit(path)]);
    expect([b.cookie, b.$('main').text()]).toEqual(['', expect.stringContaining('share')]);
    await Promise.all([b.act('join'), c.act('join')]);
    const [winner, loser] = b.cookie ? [b, c] : [c, b];
    expect([loser.reply.status, loser.message]).toEqual([
      404,
      expect.stringContaining('used already'),
    ]);
    expect([await statusAt(winner, '/'), await statusAt(loser, '/')]).toEqual([
      '31 Pegs Left',
      '32 Pegs Left',
    ]);
    expect((await winner.post(path, { action: 'join' })).message).toContain('linked');
    expect(winner.$('main').text()).toContain('2 devices');
  });

  test('a code works as people type it, for ten minutes', async () => {
    world.clock.now = Date.now();
    const a = await phone();
    const b = new Visitor(world.other);
    await linkOf(a);
    const typed = ` ${a.$('[data-code]').text().toLowerCase().replace(/0/g, 'o').replace(/1/g, 'l')} `;
    world.clock.now += 599_000;
    expect((await b.visit(`/you/join?code=${encodeURIComponent(typed)}`)).can('join')).toBe(true);
    world.clock.now += 1000;
    expect((await b.act('join')).reply.status).toBe(404);
  });

  test('after twenty wrong codes, even the right one must wait', async () => {
    const server = await serve(world.redis?.env);
    const path = await linkOf(await playing(server));
    const guesser = new Visitor(server);
    for (let n = 0; n < 20; n++) {
      const reply = await guesser.send(
        n % 2 ? 'get' : 'post',
        `/you/join?code=${n}`,
        n % 2 ? undefined : { action: 'join' },
      );
      expect(reply.status).toBe(404);
    }
    expect((await guesser.visit(path)).reply.status).toBe(429);
    expect((await guesser.send('get', path.replace('join', 'link'))).headers.location).toBe('/you');
  });

  test('only wrong codes count, however many come at once', async () => {
    const server = await serve(world.redis?.env);
    const path = await linkOf(await playing(server));
    const statuses = async (pathOf) => {
      const sent = Array.from({ length: 30 }, (_, n) => new Visitor(server).send('get', pathOf(n)));
      return (await Promise.all(sent)).map(({ status }) => status).sort();
    };
    expect(await statuses(() => path)).toEqual(Array(30).fill(200));
    const failing = jest.spyOn(server.store, 'read').mockRejectedValue(new Error('cut off'));
    expect(await statuses(() => path)).toEqual(Array(30).fill(500));
    failing.mockRestore();
    expect(await statuses((n) => `/you/join?code=${n}`)).toEqual([
      ...Array(20).fill(404),
      ...Array(10).fill(429),
    ]);
  });

  test('a device that was signed out is told, and claims no success', async () => {
    const [a, b] = await pair();
    b.htmx = true;
    await b.visit('/');
    await (await (await a.visit('/you')).follow('a[href*=sign-out]')).act('sign-out');
    expect((await b.click(30)).message).toContain('signed out');
    b.htmx = false;
    for (const path of ['/', '/you']) expect((await b.visit(path)).message).toContain('signed out');
    for (const [path, action] of [
      ['/you', 'leave'],
      ['/you', 'sign-out'],
      ['/you/erase', 'erase'],
    ]) {
      expect((await b.post(path, { action })).reply.status).toBe(409);
    }
    await play(b, '/', '5-17');
    expect((await b.visit('/you')).message).toBe('');
  });

  test('a link follows the device that made it through a Leave', async () => {
    const [a, b] = await pair();
    const paths = [await linkOf(a), await linkOf(b)];
    await play(await a.post('/you', { action: 'leave' }), '/', '30-18');
    const joined = paths.map(async (path) =>
      statusAt(await new Visitor(world.server).post(path, { action: 'join' }), '/'),
    );
    expect(await Promise.all(joined)).toEqual(['30 Pegs Left', '31 Pegs Left']);
  });

  test('a join shows the try last played, though both sides know its moves', async () => {
    const a = await (await (await phone()).act('new')).type('5-17');
    world.clock.now = Date.now() + 60_000;
    await link(a, await laptop());
    const [{ current, earlier }] = JSON.parse(await exported(a)).games;
    expect([current, ...earlier].map(({ moves }) => moves)).toEqual(['19-17', '5-17']);
  });

  test('a chosen zone reaches linked devices and the export, and so does Automatic', async () => {
    world.clock.now = Date.parse('2027-03-10T20:00Z');
    const [a, b] = await pair();
    await a.post('/you', { action: 'settings', tz: 'Asia/Kolkata' });
    expect((await b.visit('/tiles/daily')).$('#stage').attr('action')).toContain('2027-03-11');
    expect(JSON.parse(await exported(b)).settings.zone.value).toBe('Asia/Kolkata');
    await b.post('/you', { action: 'settings', tz: '' });
    await a.visit('/you');
    expect((await a.visit('/you')).attr('data-today')).toBe('2027-03-10');
  });

  test('a join that is not saved leaves both as they were, and the link unused', async () => {
    const a = await phone();
    const b = await laptop(...CROSS);
    await b.visit(await linkOf(a));
    const { store } = world.other;
    const before = [await exported(a), await exported(b)];
    const exclusive = store.exclusive;
    store.exclusive = (locks, work) =>
      exclusive.call(store, locks, () => work(() => Promise.reject(new Error('cut off'))));
    await b.act('join');
    store.exclusive = exclusive;
    expect([await exported(a), await exported(b)]).toEqual(before);
    await (await b.visit(b.path)).act('join');
    expect((await a.visit(CROSS[0])).outcome).toBe('won');
  });

  test('moves made during a join are kept, and devices linked before follow', async () => {
    const a = await laptop(...CROSS);
    const [b, c] = await pair();
    await b.visit(await linkOf(a));
    const moves = [...Array(12).keys()].map((n) =>
      [a, b, c][n % 3].send('post', grid(n), { from: 1, cell: 2 }),
    );
    await Promise.all([...moves, b.act('merge')]);
    for (const player of [a, b, c])
      expect(JSON.parse(await exported(player)).games).toHaveLength(14);
  });

  test('two devices that join each other at once end as one', async () => {
    const a = await phone();
    const b = await laptop(...CROSS);
    const toA = await linkOf(a);
    const toB = await linkOf(b);
    await Promise.all([a.post(toB, { action: 'join' }), b.post(toA, { action: 'join' })]);
    await a.post(grid(1), { from: 1, cell: 2 });
    expect(JSON.parse(await exported(b)).games).toHaveLength(3);
  });

  test.each([0, 1])('device %i can leave, with a copy of its own', async (index) => {
    const both = await pair();
    const leaver = both[index];
    const stayer = both[1 - index];
    await (await leaver.visit('/you')).act('leave');
    expect((await play(leaver, '/', '30-18')).status).toBe('30 Pegs Left');
    await leaver.post('/you/erase', { action: 'erase' });
    expect(await statusAt(stayer, '/')).toBe('31 Pegs Left');
    expect((await stayer.visit('/you')).can('leave')).toBe(false);
  });

  test.each([0, 1])('device %i can sign the other out, and its links with it', async (index) => {
    const both = await pair();
    const keeper = both[index];
    const other = both[1 - index];
    const path = await linkOf(other);
    await keeper.visit('/you');
    await Promise.all([1, 2].map(() => keeper.send('post', '/you', { action: 'sign-out' })));
    expect((await other.post(path, { action: 'join' })).reply.status).toBe(404);
    expect((await play(other, '/', '5-17 8-10')).status).toBe('30 Pegs Left');
    expect((await keeper.visit('/')).texts('#moves li')).toEqual(['19-17']);
  });

  test('erasing asks first, then leaves no game, and no device linked', async () => {
    const [a, b] = await pair();
    await (await a.visit('/you')).follow('a[href*=erase]');
    expect(await statusAt(b, '/')).toBe('31 Pegs Left');
    expect((await a.act('erase')).message).toContain('erased');
    expect([...(await recordsOf(a)).keys()]).toEqual(['profile']);
    expect((await play(b, '/', '5-17')).status).toBe('31 Pegs Left');
    expect(await statusAt(a, '/')).toBe('32 Pegs Left');
  });
});
