import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path) => new Visitor(server).visit(path);

test.each([
  ['/pegs/new', '/pegs?board=english&empty=17'],
  ['/pegs/new?board=+European+&utm_source=a&utm_source=b', '/pegs?board=french&empty=1'],
  ['/pegs/new?Board=TRIANGLE&empty=5', '/pegs?board=triangle&empty=5'],
  ['/pegs/new?pegs=24, 17,5,9,10,11', '/pegs?board=english&figure=cross'],
  ['/pegs/new?figure=Plus', '/pegs?board=english&figure=plus'],
  ['/pegs/new?empty=C1', '/pegs?board=english&empty=1'],
  ['/tiles/new', '/tiles?config=1'],
  ['/tiles/new?grid=364/179/258', '/tiles?config=example'],
  ['/tiles/new?grid=99 2 3 4 5 6 7 8 9', '/tiles?grid=99,2,3,4,5,6,7,8,9'],
])('%s leads to %s', async (path, canonical) => {
  expect((await open(path)).path).toBe(canonical);
});

test.each([
  ['/pegs/new?board=hex', 'no board “hex”'],
  ['/pegs?empty=34', 'holes 1 to 33'],
  ['/pegs?pegs=', 'at least one hole'],
  ['/pegs?pegs=1,x', 'no such hole as “x”'],
  ['/pegs?figure=constructor', 'no figure “constructor”'],
  ['/pegs?board=french&figure=cross', 'English board only'],
  ['/pegs?empty=1&pegs=2', 'only one of “empty” or “pegs”'],
  ['/pegs?empty=1&empty=2', '“empty” is given more than once'],
  ['/pegs?level=brutal', 'no level “brutal”'],
  ['/pegs?daily=2027-02-30', 'not a date'],
  ['/tiles/new?config=5', 'no configuration “5”'],
  ['/pegs/replay?moves=s', 'damaged or cut off'],
  ['/pegs/replay?moves=sqsq', 'Move 2 is not legal'],
  ['/pegs/replay?moves=sq&step=2', 'from 0 to 1'],
  ['/nowhere', 'Nothing is at this address'],
])('%s names its fault and leads back to a game', async (path, cause) => {
  const player = await open(path);
  expect(player.reply.status).toBe(path === '/nowhere' ? 404 : 400);
  expect(player.message).toContain(cause);
  expect((await player.follow('main a.main')).outcome).toBe('playing');
});

test('a cut-off link leads to its puzzle or to the game last played, and resets nothing', async () => {
  const player = await (await open('/pegs?board=triangle')).type('4-1');
  for (const path of [
    '/pegs/replay?board=triangle&empty=1&moves=dad',
    '/pegs/replay?board=tri',
    '/peg',
  ]) {
    expect((await (await player.visit(path)).follow('main a.main')).status).toBe('13 Pegs Left');
  }
});

test.each(['.', ')', ').', '%29'])('a link opens with %s after it', async (stray) => {
  expect((await open(`/pegs/replay?moves=sq&step=1${stray}`)).status).toBe('31 Pegs Left');
  expect((await open(`/help${stray}`)).reply.status).toBe(200);
});

test('the bookmark’s address can be copied, and Help explains it', async () => {
  const player = await open('/tiles?config=2');
  expect(player.$('#fresh').val()).toBe(`${server.url}/tiles/new?config=2`);
  expect((await player.visit('/help')).$('main').text()).toContain('Bookmark this puzzle');
});

test.each([
  ['/', '2D Peg Puzzle', '/'],
  [
    '/pegs?pegs=5,9,10,11,17,24',
    'Cross figure · 2D Peg Puzzle',
    '/pegs?board=english&figure=cross',
  ],
  ['/pegs/replay?moves=sq', 'The central game · 2D Peg Puzzle', undefined],
  ['/tiles?grid=111111111', 'Your own grid · Tile Puzzle', undefined],
])(
  '%s has its title and preview, and is canonical or kept from crawlers',
  async (path, title, canonical) => {
    const { $ } = await open(path);
    expect([$('title').text(), $('[property="og:title"]').attr('content')]).toEqual([title, title]);
    expect($('[rel=canonical]').attr('href')).toBe(canonical && server.url + canonical);
    expect($('[name=robots]').attr('content')).toBe(canonical ? undefined : 'noindex');
  },
);

test('reading makes no session', async () => {
  const player = new Visitor(server);
  const paths = '/ /tiles /pegs/new /pegs/daily /puzzles /help /pegs/edit /pegs/replay /healthz';
  for (const path of paths.split(' ')) expect((await player.visit(path)).reply.status).toBe(200);
  expect(player.cookie).toBe('');
});

test('only a real visit to a new address restarts a game', async () => {
  const player = await (await open('/')).type('19-17');
  const links = player.$('a[href^="/"]:not([href*="/new"])').toArray();
  for (const link of links) await player.visit(link.attribs.href);
  await player.send('head', '/pegs/new');
  await player.send('get', '/pegs/new', undefined, { 'Sec-Purpose': 'prefetch;prerender' });
  await player.send('get', '/pegs/new', undefined, { Purpose: 'prefetch' });
  await player.visit('/');
  expect([player.status, player.message]).toEqual(['31 Pegs Left', 'Jumped 19-17.']);

  await player.visit(player.$('#fresh').val().replace(server.url, ''));
  expect(player.status).toBe('32 Pegs Left');
  expect((await player.act('resume')).status).toBe('31 Pegs Left');
});

test('each puzzle has its own game', async () => {
  const player = await (await open('/')).type('19-17');
  await (await player.visit('/pegs/new?empty=1')).type('3-1 12-10');
  expect((await player.visit('/pegs?empty=17')).texts('#moves li')).toEqual(['19-17']);
});

test('a plain form gets a 303 back to the board', async () => {
  const { status, headers } = await new Visitor(server).send('post', '/pegs', { cell: 5 });
  expect([status, headers.location]).toEqual([303, '/pegs?board=english&empty=17#board']);
});

test('a generated puzzle’s address holds the puzzle, not its seed', async () => {
  const first = await open('/pegs/new?board=french&level=Easy&seed=oak');
  expect(first.path).toMatch(/^\/pegs\?board=french&pegs=[\d,]+&level=easy$/);
  expect((await open('/pegs?board=french&level=easy&seed=+OAK')).pegs).toEqual(first.pegs);
  const others = await Promise.all([1, 2, 3].map(() => open('/pegs?level=hard')));
  expect(new Set(others.map(({ path }) => path)).size).toBe(3);
});
