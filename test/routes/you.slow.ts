import request from 'supertest';
import { digest } from '../../src/players/records';
import {
  CROSS,
  exported,
  grid,
  manyGames,
  play,
  playing,
  serve,
  statusAt,
  stopAll,
  upload,
} from '../players/support';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
afterEach(stopAll);

let veteran, file;
beforeAll(async () => {
  veteran = await (await playing(server, '/', '5-17')).act('new');
  await (await veteran.type('19-17 30-18')).act('undo');
  await play(veteran, ...CROSS);
  await (await veteran.visit('/tiles/daily')).followHints();
  await veteran.post('/you', { action: 'settings', theme: 'dark' });
  file = await exported(veteran);
});

test('it shows stars, lessons and streaks, and makes no session', async () => {
  const figures = async (player) =>
    (await player.visit('/you')).texts('.figures strong').map(Number);
  const newcomer = new Visitor(server);
  expect([await figures(newcomer), newcomer.cookie]).toEqual([[0, 0, 0, 0], '']);
  const [stars, ...rest] = await figures(veteran);
  expect([stars >= 2, rest]).toEqual([true, [0, 0, 1]]);
});

describe('settings', () => {
  const save = (player, form) => player.post('/you', { action: 'settings', ...form });
  const chosen = ({ $ }) =>
    $('option[selected]')
      .toArray()
      .map(({ attribs }) => attribs.value);
  const zoneCookies = ({ cookieNames }) => cookieNames.filter((name) => name.startsWith('tz'));

  test('are kept, and the zone can go back to automatic', async () => {
    const player = new Visitor(server);
    await save(player, { lang: 'de', theme: 'dark', labels: 'coordinates', tz: 'Asia/Tokyo' });
    expect(chosen(player)).toEqual(['de', 'dark', 'coordinates', 'off', 'off', 'Asia/Tokyo']);
    expect(player.cookie).toMatch(/lang=de; tz=Asia\/Tokyo; tz-chosen=1/);
    expect(chosen(await save(player, { tz: '' }))).toEqual([
      'de',
      'dark',
      'coordinates',
      'off',
      'off',
      '',
    ]);
    expect(zoneCookies(player)).toEqual([]);
  });

  test('an old page saves only what was changed on it', async () => {
    const player = await new Visitor(server).visit('/you');
    const shown = player.$('[name=shown]').val();
    await save(player, { lang: 'de', theme: 'dark', tz: 'Europe/Kyiv' });
    await save(player, { shown, lang: 'en', theme: 'system', labels: 'bare', tz: '' });
    expect(chosen(player)).toEqual(['de', 'dark', 'bare', 'off', 'off', 'Europe/Kyiv']);
    expect(player.$('#tz').text()).not.toMatch(/Kiev|Calcutta/);
  });

  test('their notice shows once', async () => {
    const player = await save(new Visitor(server), { theme: 'dark' });
    expect(player.message).toContain('saved');
    for (const path of [player.path, '/you?done=saved', '/pegs?note=gone']) {
      await player.visit(path);
      expect([player.reply.status, player.message]).toEqual([
        200,
        expect.not.stringContaining('saved'),
      ]);
    }
  });

  test('a link has a QR code only if another device could open it', async () => {
    const player = await (await new Visitor(server).visit('/you')).act('link');
    expect([player.$('main svg').length, player.$('main code').text()]).toEqual([
      0,
      '--host 0.0.0.0',
    ]);
    await player.show(await player.send('get', player.path, undefined, { Host: 'games.example' }));
    expect(player.$('main svg')).toHaveLength(1);
  });

  test('a chosen zone is erased with the rest', async () => {
    const player = await save(new Visitor(server), { tz: 'Asia/Tokyo' });
    expect(zoneCookies(player)).toEqual(['tz', 'tz-chosen']);
    expect(zoneCookies(await player.post('/you/erase', { action: 'erase' }))).toEqual([]);
  });

  test.each([{ lang: 'xx' }, { tz: 'Mars/Base' }, { labels: '<b>' }, { action: 'other' }])(
    'refuse %j whole',
    async (form) => {
      const player = await save(new Visitor(server), { theme: 'dark', ...form });
      expect([player.reply.status, player.cookie]).toEqual([400, '']);
    },
  );

  test('under a base path, every cookie and the link keep to it', async () => {
    const player = new Visitor(await serve({ BASE_PATH: '/games' }));
    const { headers } = await player.send('post', '/games/you', {
      action: 'settings',
      lang: 'fr',
      tz: 'UTC',
    });
    expect(headers['set-cookie']).toEqual(Array(5).fill(expect.stringContaining('Path=/games;')));
    await (await player.visit('/games/you')).act('link');
    expect(player.$('a[data-link]').attr('href')).toContain('/games/you/join?code=');
  });
});

describe('an export', () => {
  const edited = (edit) => {
    const copy = JSON.parse(file);
    edit(copy);
    return JSON.stringify(copy);
  };

  test('is a readable download, with no credential', async () => {
    const reply = await veteran.send(
      'get',
      (await veteran.visit('/you')).$('a[data-export]').attr('href'),
    );
    expect(reply.headers['content-disposition']).toContain('pegs-and-tiles-2027-03-10.json');
    expect(reply.body.games[0]).toMatchObject({
      puzzle: 'pegs?board=english&empty=17',
      current: { moves: '19-17 30-18', cursor: 1, tookBack: true },
      earlier: [{ moves: '5-17' }],
    });
    expect(reply.text).not.toMatch(new RegExp(`${veteran.sessionId}|${digest(veteran.sessionId)}`));
  });

  test.each([
    ['as it came', () => file],
    [
      'saved by an editor',
      () => `\ufeff${JSON.stringify(JSON.parse(file), null, '\t').replace(/\n/g, '\r\n')}`,
    ],
  ])('%s is imported whole', async (_, text) => {
    const player = await upload(new Visitor(server), text());
    expect([player.message, await exported(player)]).toEqual(['The file is imported.', file]);
    expect((await (await player.visit('/')).act('redo')).status).toBe('30 Pegs Left');
  });

  test('merges with what is there, and a second time changes nothing', async () => {
    const player = await upload(await playing(server, '/', '15-17'), file);
    const once = await exported(player);
    const [{ current, earlier }] = JSON.parse(once).games;
    expect([current, ...earlier].map(({ moves }) => moves).sort()).toEqual([
      '15-17',
      '19-17 30-18',
      '5-17',
    ]);
    expect(await exported(await upload(player, file))).toBe(once);
  });

  test('is compressed', async () => {
    const reply = await veteran.send('get', '/you/export');
    expect([reply.headers['content-encoding'], reply.text]).toEqual(['gzip', file]);
  });

  test('gives no streak days that are yet to come', async () => {
    const pegs = [
      ['2027-03-09', '2030-01-01'],
      ['2031-01-01', '2031-02-01'],
    ];
    const player = await upload(
      new Visitor(server),
      edited((it) => (it.streaks.pegs = pegs)),
    );
    expect(JSON.parse(await exported(player)).streaks.pegs).toEqual([['2027-03-09', '2027-03-11']]);
  });

  test('does not undo a later choice of a setting', async () => {
    const player = await upload(new Visitor(server), file);
    server.now = Date.parse('2027-03-11');
    await upload(await player.post('/you', { action: 'settings', theme: 'light' }), file);
    delete server.now;
    expect(player.$('#theme [selected]').attr('value')).toBe('light');
  });

  test('of 2,000 games fits, and pushes out none that were there', async () => {
    const player = await upload(await playing(server), manyGames(2000));
    expect(JSON.parse(await exported(player)).games).toHaveLength(2001);
    expect(await statusAt(player, '/')).toBe('31 Pegs Left');
    const links = player
      .$('header a')
      .toArray()
      .map(({ attribs }) => attribs.href);
    expect(links).toContain(grid(1999));
  });

  test.each([
    ['empty', () => '', 400, 'No file'],
    ['not JSON', () => '\x89PNG', 400, 'not an export'],
    ['other JSON', () => 'null', 400, 'not an export'],
    ['cut off', () => file.slice(0, -40), 400, 'cut off'],
    ['newer', () => edited((it) => (it.version = 5)), 400, 'newer release'],
    ['too large', () => file.padEnd(17 * 2 ** 20), 413, '16 MB'],
    [
      'of no version',
      () => edited((it) => (it.version = { toString: 1, valueOf: 1 })),
      400,
      'not an export',
    ],
    [
      'of countless fields',
      () => edited((it) => (it.extra = { ...Array(3000).fill(0) })),
      400,
      'damaged',
    ],
    ['nested deeply', () => '['.repeat(9000) + ']'.repeat(9000), 400, 'not an export'],
    ['illegal', () => edited((it) => (it.games[0].earlier[0].moves = '5-17 1-33')), 400, '1-33'],
    ['past its end', () => edited((it) => (it.games[1].current.cursor = 99)), 400, 'games.1'],
    [
      'of no puzzle',
      () => edited((it) => (it.results[0].puzzle = 'pegs?level=hard')),
      400,
      'results.0.puzzle',
    ],
    [
      'of no date',
      () => edited((it) => (it.dailies[0].date = '2027-02-30')),
      400,
      'dailies.0.date',
    ],
  ])('that is %s is refused, and changes nothing', async (_, text, status, words) => {
    const player = await playing(server, '/', '15-17');
    const before = await exported(player);
    await upload(player, text());
    expect([player.reply.status, player.message]).toEqual([status, expect.stringContaining(words)]);
    expect(await exported(player)).toBe(before);
  });

  test.each(['', '; boundary=b'])('in a broken form is refused (%s)', async (boundary) => {
    const reply = await request(server.url)
      .post('/you')
      .set('Content-Type', `multipart/form-data${boundary}`)
      .send('--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n{');
    expect([reply.status, reply.text]).toEqual([400, expect.stringContaining('cut off')]);
  });
});
