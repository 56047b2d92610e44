import { readFileSync } from 'node:fs';
import { DEAD_END } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const started = async (options) => (await new Visitor(server, options).visit('/')).type('19-17');

test('the cookie is HttpOnly and Lax, and lasts 400 days from the last move', async () => {
  const player = await started();
  const [cookie] = (await player.send('post', '/pegs', { move: '30-18' })).headers['set-cookie'];
  expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);
  const days = (Date.parse(/Expires=([^;]+)/.exec(cookie)[1]) - Date.now()) / 86_400_000;
  expect(days).toBeCloseTo(400, 2);
  expect((await player.send('get', '/')).headers['set-cookie']).toBeUndefined();
});

test('concurrent requests of one player lose nothing', async () => {
  const player = await started();
  const paths = Array.from({ length: 20 }, (_, index) => `/pegs?pegs=1,2,${index + 7}`);
  await Promise.all(paths.map((path) => player.send('post', path, { move: '1-3' })));
  for (const path of paths) expect((await player.visit(path)).pegs[0]).toBe(3);
});

test.each([false, true])(
  'a failed save says so, and is not shown as made (htmx: %s)',
  async (htmx) => {
    const player = await started({ htmx });
    const { db } = server.storage.store;
    db.exec('PRAGMA query_only = ON');
    await player.type('30-18');
    const health = await player.send('get', '/healthz');
    db.exec('PRAGMA query_only = OFF');

    expect([player.reply.status, health.status, player.pegs]).toEqual([503, 503, []]);
    expect(player.message).toContain('not saved');
    expect((await player.visit('/')).status).toBe('31 Pegs Left');
    expect((await player.type('30-18')).status).toBe('30 Pegs Left');
    expect(JSON.stringify(server.logs)).not.toContain(player.sessionId);
  },
);

test('beyond 100 games the oldest go, finished ones first, but never a result', async () => {
  const player = await started({ htmx: true });
  await (await player.visit('/pegs?figure=cross')).type('10-12 24-10 9-11 12-10 5-17');
  await player.act('new');
  const grid = (n) => `/tiles?grid=${(n % 90) + 1},${Math.floor(n / 90) + 1},1,1,1,1,1,1,1`;
  const playGrid = (n) => player.post(grid(n), { from: 1, cell: 2 });
  for (let n = 0; n < 99; n++) await playGrid(n);
  expect((await player.visit('/pegs?figure=cross')).can('resume')).toBe(false);
  await (await player.click(10)).act('quit');
  expect((await player.visit('/')).status).toBe('31 Pegs Left');
  await playGrid(99);
  expect((await player.visit('/')).status).toBe('32 Pegs Left');
  expect((await player.visit(grid(0))).status).toBe('8 Tiles Left');
  expect((await player.saved()).games).toHaveLength(100);
  expect((await player.visit('/puzzles')).$('a:contains(Cross)').text()).toContain('Best: 1 peg');
});

describe('saved data', () => {
  test('of version 1 opens whole', async () => {
    const player = await started();
    await player.overwrite(JSON.parse(readFileSync('test/samples/version-1.json', 'utf8')));

    await player.visit('/');
    expect([player.status, player.selected, player.attr('data-verdict')]).toEqual([
      '30 Pegs Left',
      27,
      'winnable',
    ]);
    expect([player.attr('data-hint'), player.$('#move').val()]).toEqual([
      expect.any(String),
      '1|2%',
    ]);
    expect((await player.act('redo')).texts('#moves li')).toEqual(['19-17', '30-18', '27-25']);
    expect((await player.act('resume')).texts('#moves li').join(' ')).toBe(DEAD_END);
    expect((await player.visit('/tiles?config=example')).values).toEqual([
      0, 9, 4, 1, 7, 9, 2, 5, 8,
    ]);
    expect((await player.visit('/tiles/daily')).$('#heading').text()).toMatch(
      /You Won.*Streak: 1 day/,
    );
    expect((await player.visit('/puzzles')).$('.cards').text()).toContain('Best: 26 pegs left');
  });

  test.each([
    ['an illegal move', (game) => game.replace('|sq.', '|aq.')],
    ['a cursor past the end', (game) => game.replace('sq.1', 'sq.2')],
    ['its end cut off', (game) => game.slice(0, 35)],
    ['the wrong type', () => 17],
  ])('with %s is logged and set aside, and other games open', async (_, damage) => {
    const player = await started();
    await (await player.visit('/tiles')).click(1, 2);
    const saved = await player.saved();
    const broken = damage(saved.games[0]);
    await player.overwrite({ ...saved, games: [broken, saved.games[1]] });
    server.logs.length = 0;

    expect((await player.visit('/puzzles')).reply.status).toBe(200);
    expect((await player.visit('/tiles')).status).toBe('8 Tiles Left');
    expect((await (await player.visit('/')).type('5-17')).status).toBe('31 Pegs Left');
    expect((await player.saved()).setAside).toEqual([broken]);
    expect(server.logs[0].msg).toContain('set aside');
  });

  test('that is not even JSON is set aside too', async () => {
    const player = await started();
    server.storage.store.db.run('UPDATE sessions SET data = ? WHERE id = ?', [
      '{"cook',
      player.sessionId,
    ]);
    expect((await (await player.visit('/')).type('5-17')).status).toBe('31 Pegs Left');
    expect((await player.saved()).setAside).toEqual(['{"cook']);
  });

  test('of a newer format is never overwritten', async () => {
    const player = await started();
    const newer = { version: 2, shelves: ['?'] };
    await player.overwrite(newer, {});
    expect((await player.post('/pegs', { cell: 5 })).message).toContain('newer release');
    expect((await player.visit('/pegs/new')).reply.status).toBe(409);
    expect(await player.saved()).toEqual(newer);
  });

  test('is swept once it has expired', async () => {
    const [gone, kept] = [await started(), await started()];
    const { store } = server.storage;
    await store.sweep();
    store.db.run('UPDATE sessions SET expires = 1 WHERE id = ?', [gone.sessionId]);
    expect((await gone.visit('/')).status).toBe('32 Pegs Left');
    expect(await store.sweep()).toBe(1);
    expect((await kept.visit('/')).status).toBe('31 Pegs Left');
  });
});
