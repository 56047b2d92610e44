import fc from 'fast-check';
import { SEEDED } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (on = server) => new Visitor(on).visit('/');

test.each(['/', '/tiles', '/puzzles', '/help', '/pegs/edit', '/pegs/replay', '/nowhere'])(
  '%s has a strict policy, and nothing inline',
  async (path) => {
    const { $, reply } = await new Visitor(server).visit(path);
    expect(reply.headers['content-security-policy']).toMatch(/^default-src 'self';(?!.*unsafe)/);
    expect($('style, [style], script:not([src]), [src^=http], link[href^=http]')).toHaveLength(0);
  },
);

test.each([
  [{ 'Sec-Fetch-Site': 'cross-site' }, 403],
  [{ 'Sec-Fetch-Site': 'same-site' }, 403],
  [{ Origin: 'http://elsewhere.example' }, 403],
  [{ Origin: 'null' }, 403],
  [{ Origin: 'http://games.example', Host: 'games.example' }, 303],
  [{ 'Sec-Fetch-Site': 'same-origin' }, 303],
])('a POST with %j gets %i', async (headers, status) => {
  const player = await open();
  expect((await player.send('post', '/pegs', { move: '19-17' }, headers)).status).toBe(status);
  expect((await player.visit('/')).pegs).toHaveLength(status === 403 ? 32 : 31);
});

test.each([
  ['/pegs', 16_379, 303, ''],
  ['/pegs', 16_380, 413, '16 KB'],
  [`/pegs?x=${'x'.repeat(4088)}`, 1, 303, ''],
  [`/pegs?x=${'x'.repeat(4089)}`, 1, 414, '4 KB'],
  [`/pegs?x=${'x'.repeat(20_000)}`, 1, 414, '4 KB'],
])('size limit %#', async (path, length, status, words) => {
  const reply = await new Visitor(server).send('post', path, { move: 'x'.repeat(length) });
  expect([reply.status, reply.text]).toEqual([status, expect.stringContaining(words)]);
});

describe('behind a proxy, with a rate limit', () => {
  const limited = useServer({ RATE_LIMIT: '3', TRUST_PROXY: '1' });
  const from = (address, path = '/') =>
    new Visitor(limited).send('get', path, undefined, { 'X-Forwarded-For': address });

  test('one address is limited, but not the others or the health check', async () => {
    for (let count = 0; count < 3; count++) expect((await from('192.0.2.1')).status).toBe(200);
    const { status, text, headers } = await from('192.0.2.1');
    expect([status, headers['retry-after']]).toEqual([429, '60']);
    expect(text).toContain('Too many requests');
    expect((await from('192.0.2.2')).status).toBe(200);
    expect((await from('192.0.2.1', '/healthz')).status).toBe(200);
  });

  test('the cookie is Secure over HTTPS, but only if the proxy is trusted', async () => {
    const cookieOf = async (on) =>
      (await new Visitor(on).send('post', '/pegs', { cell: 5 }, { 'X-Forwarded-Proto': 'https' }))
        .headers['set-cookie'][0];
    expect(await cookieOf(limited)).toContain('Secure');
    expect(await cookieOf(server)).not.toContain('Secure');
  });
});

test('junk never causes a 500, changes a game or comes back unescaped', async () => {
  const player = await (await open()).type('19-17 30-18');
  await (await player.visit('/tiles')).click(1, 2);
  const games = async () =>
    (await player.saved()).games
      .map((game) => game.split('|', 4).join())
      .filter((game) => !game.includes(',e,'))
      .sort();
  const before = await games();

  const TRAP = '<x-trap a="\'>';
  const junk = fc.oneof(
    fc.constantFrom(
      TRAP,
      `1-${TRAP}`,
      '',
      '-1',
      '1e3',
      '0x11',
      '__proto__',
      'constructor',
      '\0',
      '%',
      '|',
      '9'.repeat(400),
    ),
    fc.string({ unit: 'binary', minLength: 1 }).map((text) => `?${text}`),
    fc.constantFrom(3000, 5000, 17_000).map((length) => 'x'.repeat(length)),
  );
  const pairs = (names) =>
    fc
      .array(fc.tuple(fc.constantFrom(...names.split(' ')), junk), { maxLength: 3 })
      .map((list) => new URLSearchParams(list).toString());
  const pages = ['', '/new', '/daily', '/replay', '/verdict', '/goodbye', '/edit'];
  const requests = fc.record({
    method: fc.constantFrom('get', 'post', 'post', 'put'),
    path: fc.constantFrom(
      '/',
      '/puzzles',
      '/help',
      '/healthz',
      '/static/%E0',
      '/%',
      ...pages.flatMap((page) => [`/pegs${page}`, `/tiles${page}`]),
    ),
    query: pairs(
      'board empty pegs figure config grid level seed daily moves step solution selected board[] x',
    ),
    form: pairs('cell action move direction goto from help cell[a] x'),
    cookie: fc.constantFrom(
      player.cookie,
      player.cookie,
      player.cookie.slice(0, -3),
      'pegs.sid=%E0%A4',
      'pegs.sid=s:.',
      'pegs.sid=j:{}; =',
    ),
    headers: fc.constantFrom(
      {},
      { 'HX-Request': 'true' },
      { 'Content-Encoding': 'gzip' },
      { Host: TRAP },
    ),
  });

  const survives = async ({ method, path, query, form, cookie, headers }) => {
    // With nothing wrong in the address, these two are honest requests to replace a game.
    const replaces = path.endsWith('/new') || (path.endsWith('/replay') && method === 'post');
    const stranger = Object.assign(new Visitor(server), { cookie: replaces ? '' : cookie });
    const reply = await stranger.send(
      method,
      `${path}?${query}`,
      method === 'get' ? undefined : form,
      headers,
    );
    expect(reply.status).toBeLessThan(500);
    expect(reply.text).not.toMatch(/<x-trap|node_modules|\.ts:\d/);
    expect(await games()).toEqual(before);
  };
  await fc.assert(fc.asyncProperty(requests, survives), { ...SEEDED, numRuns: 1200 });
});
