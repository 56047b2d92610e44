import fc from 'fast-check';
import { SEEDED } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();

const TRAP = '<x-trap a="\'>';
const junk = fc.oneof(
  {
    weight: 10,
    arbitrary: fc.constantFrom(
      ...[TRAP, `1-${TRAP}`, '', '-1', '1e3', '0x11', '__proto__', 'constructor', '\0', '%', '|'],
      ...['{count}', "'{", '9'.repeat(400), 'o'.repeat(400), '2027-13-45', '../..'],
    ),
  },
  { weight: 6, arbitrary: fc.string({ unit: 'binary', minLength: 1 }).map((text) => `?${text}`) },
  { weight: 1, arbitrary: fc.constantFrom(3000, 5000, 17_000).map((size) => 'x'.repeat(size)) },
);

const oneOf = (names) => fc.constantFrom(...names.split(' '));
const pairs = (names, minLength, maxLength) =>
  fc
    .array(fc.tuple(oneOf(names), junk), { minLength, maxLength })
    .map((list) => new URLSearchParams(list).toString());

/** The player's two games, with the status that each shows. */
const GAMES = { '/pegs': '30 Pegs Left', '/tiles': '8 Tiles Left' };

/** A sound request to one of the player's games, but for what it says. */
const atGame = fc.record({
  method: fc.constant('post'),
  path: fc.constantFrom(...Object.keys(GAMES)),
  query: pairs('lang moves step think x board[]', 0, 1),
  form: fc
    .tuple(pairs('cell move move direction goto try', 1, 1), pairs('from origin x', 0, 1))
    .map((parts) => parts.join('&')),
  cookie: fc.constantFrom('OWN', 'OWN; tz=%E0; lang=<x-trap', 'OWN; tz=Mars/Olympus; ='),
  headers: fc.constant({ 'HX-Request': 'true' }),
});

const PAGES = [
  '',
  '/new',
  '/daily',
  '/replay',
  '/verdict',
  '/mistake',
  '/goodbye',
  '/archive',
  '/sheet',
];
const anywhere = fc.record({
  method: oneOf('get get post put'),
  path: fc.constantFrom(
    ...[
      '/',
      '/puzzles',
      '/learn',
      '/you',
      '/help',
      '/healthz',
      '/pegs/edit',
      '/pegs/solve',
      '/pegs/why',
      '/pegs/finishes',
      '/tiles/edit',
      '/puzzles/in-progress',
      '/puzzles/%00',
    ],
    ...['/robots.txt', '/manifest.webmanifest', '/static/%E0', '/%'],
    ...PAGES.flatMap((page) => [`/pegs${page}`, `/tiles${page}`]),
  ),
  query: pairs(
    'board empty pegs figure shape lattice finish config grid target level seed daily lesson ' +
      'moves step solution selected think month skip count answers lang code board[] x',
    1,
    3,
  ),
  form: pairs('cell action move direction goto from try help origin code tz cell[a] x', 0, 3),
  cookie: fc.constantFrom('OWN', 'OWN', 'OWN', 'OWNx', 'pegs.sid=%E0%A4', 'pegs.sid=j:{}; ='),
  headers: fc.constantFrom(
    {},
    { 'HX-Request': 'true' },
    { 'Content-Encoding': 'gzip' },
    { 'Content-Type': 'multipart/form-data; boundary=x' },
    { 'Accept-Language': `${TRAP};q=x,*` },
    { Host: TRAP },
  ),
});

test('junk never causes a 500, changes a game or comes back unescaped', async () => {
  const player = new Visitor(server);
  await (await player.visit('/pegs')).type('19-17 30-18');
  await (await player.visit('/tiles')).click(1, 2);
  const games = async () => {
    const { games: saved } = JSON.parse((await player.send('get', exportUrl)).text);
    return saved
      .filter(({ current }) => current.moves)
      .map(({ current }) => current.moves)
      .sort();
  };
  const exportUrl = (await player.visit('/you')).$('a[data-export]').attr('href');
  const before = await games();
  expect(before).toHaveLength(2);

  let sent = 0;
  let reached = 0;
  const survives = async ({ method, path, query, form, cookie, headers }) => {
    // With nothing wrong in the address, these two are honest requests to replace a game.
    const replaces = path.endsWith('/new') || (path.endsWith('/replay') && method === 'post');
    const sender = new Visitor(server);
    sender.cookie = replaces ? '' : cookie.replace('OWN', player.cookie);
    const body = method === 'get' ? undefined : form;
    const { status, text = '' } = await sender.send(method, `${path}?${query}`, body, headers);
    expect(status).toBeLessThan(500);
    expect(text).not.toMatch(/<x-trap|node_modules|\.ts:\d/);
    if (++sent % 20 === 0) expect(await games()).toEqual(before);
    if (status === 200 && text.includes(GAMES[path])) reached++;
  };
  const requests = fc.oneof({ weight: 2, arbitrary: atGame }, { weight: 1, arbitrary: anywhere });
  await fc.assert(fc.asyncProperty(requests, survives), {
    ...SEEDED,
    numRuns: 1200,
    endOnFailure: true,
  });
  expect(reached).toBeGreaterThan(600);
});
