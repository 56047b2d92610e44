import { load } from 'cheerio/slim';
import { BERGHOLT } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path = '/') => new Visitor(server).visit(path);

test('a replay opens for anyone, and steps one jump at a time', async () => {
  const player = await (await open()).type(BERGHOLT);
  const viewer = await open(player.$('#replay').attr('href'));
  expect([viewer.status, viewer.$('a[rel=prev]').attr('href')]).toEqual([
    '32 Pegs Left',
    undefined,
  ]);
  for (let step = 0; step < 9; step++) await viewer.follow('a[rel=next]');
  expect([viewer.status, viewer.attr('data-played')]).toEqual(['23 Pegs Left', '31-23']);
  expect(viewer.$('#moves [aria-current]').attr('aria-label')).toBe('31-23');
  expect((await viewer.follow('a[rel=prev]')).attr('data-played')).toBe('33-31');
  await viewer.follow('a[rel=last]');
  expect([viewer.pegs, viewer.$('a[rel=next]').attr('href')]).toEqual([[17], undefined]);
  expect(viewer.attr('data-mistake')).toBeUndefined();
  expect((await viewer.follow('a[rel=first]')).status).toBe('32 Pegs Left');
  expect(viewer.cookie).toBe('');
});

test('a shared game can be taken over from any step, with a warning if it replaces one', async () => {
  const link = (await (await open()).type('19-17 30-18 27-25'))
    .$('a:contains(Link to these moves)')
    .attr('href');
  const friend = await open(link);
  expect([friend.status, friend.$('#replaces').length]).toEqual(['29 Pegs Left', 0]);
  expect(friend.$('#address').val()).toBe(server.url + link);

  await (await friend.visit('/')).type('5-17');
  await (await friend.visit(link)).follow('a:contains("Back to my game")');
  expect(friend.texts('#moves li')).toEqual(['5-17']);

  await (await friend.visit(link)).follow('a[rel=prev]');
  expect(friend.$('#replaces').text()).toContain('replaces your own game');
  expect((await friend.takeOver()).texts('#moves li')).toEqual(['19-17', '30-18']);
  expect((await friend.act('resume')).texts('#moves li')).toEqual(['5-17']);
});

test('a replay plays by itself without a script, keeps its pace, and stops at the end', async () => {
  const viewer = await open('/pegs/replay?moves=sqDrAy&solution=1');
  const refresh = () => /content="(\d+);url=(.*?)#board"/.exec(viewer.reply.text)?.slice(1);
  expect(refresh()).toBeUndefined();
  await viewer.follow('#autoplay .choices a:contains(8)');
  await viewer.follow('#auto');
  expect([viewer.status, refresh()[0]]).toEqual(['31 Pegs Left', '8']);
  expect(viewer.$('#address').val()).not.toContain('auto');

  await viewer.follow('#auto');
  expect([viewer.status, refresh()]).toEqual(['31 Pegs Left', undefined]);
  await viewer.follow('#auto');
  await viewer.visit(refresh()[1].replaceAll('&amp;', '&'));
  expect([viewer.status, refresh()]).toEqual(['29 Pegs Left', undefined]);
  expect(viewer.$('#heading').text()).toContain('Solution');

  await viewer.follow('#auto');
  expect([viewer.status, refresh()[0]]).toEqual(['32 Pegs Left', '8']);
});

test.each(['pace=0', 'pace=61', 'pace=slow', 'auto=2'])('%s is refused by name', async (query) => {
  const { reply, $ } = await open(`/pegs/replay?moves=sq&${query}`);
  expect([reply.status, $('main').text()]).toEqual([
    400,
    expect.stringContaining(query.slice(0, 4)),
  ]);
});

test('for paper, a replay has a diagram of each move and of the end, with whole numbers', async () => {
  const viewer = await open('/tiles/replay?grid=10,23,45,67,8,9,99,98,97&moves=gdde&step=1');
  expect(viewer.texts('#diagrams small')).toEqual(['67 × 99 = 6633', '8 + 6633 = 6641']);
  expect(viewer.texts('#diagrams li:last-child text')).toEqual('10 23 45 6641 9 98 97'.split(' '));
  expect(viewer.$('#diagrams .arrow:not(.halo)')).toHaveLength(2);
});

describe('pictures', () => {
  const get = (path, headers) => fetch(server.url + path, { headers });
  const svgAt = async (path) => load(await (await get(path)).text(), { xml: true });

  test('a replay links to an SVG of its step, which needs no other file', async () => {
    const { $ } = await open('/pegs/replay?finish=17&moves=sqDr&step=1');
    const svg = await svgAt($('a:contains(SVG)').attr('href'));
    const count = (id) => svg(`use[href="#${id}"]`).length;
    expect(['peg', 'hole', 'goal'].map(count)).toEqual([31, 2, 1]);
    expect(svg('[href]:not([href^="#"]), text, style, script')).toHaveLength(0);
  });

  test('every digit of the tiles and of the target is drawn', async () => {
    const svg = await svgAt('/tiles/picture.svg?grid=10,23,45,67,8,9,99,98,97&target=120&moves=gd');
    const digits = svg('g > path[transform*="scale(0"], g > path[stroke="#2b2118"]').toArray();
    expect(digits).toHaveLength('102345663389 9897 120'.replaceAll(' ', '').length);
    expect(new Set(digits.map(({ attribs }) => attribs.d)).size).toBe(10);
  });

  test('a picture may be cached by anyone, unless its puzzle is random', async () => {
    const { headers } = await get('/pegs/picture.svg?lang=de');
    expect(headers.get('content-type')).toMatch('image/svg+xml');
    expect([headers.get('cache-control'), headers.get('set-cookie')]).toEqual([
      expect.stringContaining('public'),
      null,
    ]);
    const random = await get('/tiles/picture.svg?level=easy');
    expect([random.status, random.headers.get('cache-control')]).toEqual([200, 'no-store']);
  });

  test('an illegal move is refused, and named', async () => {
    const reply = await get('/pegs/picture.png?moves=sqsq');
    expect([reply.status, await reply.text()]).toEqual([400, expect.stringMatching(/move 2/i)]);
  });

  test('a link’s preview is its puzzle’s start, and otherwise the icon', async () => {
    const preview = async (path) => (await open(path)).$('[property="og:image"]').attr('content');
    const start = await preview('/pegs?board=triangle');
    expect(await preview('/pegs/replay?board=triangle&level=hard&empty=1&moves=da&step=1')).toBe(
      start,
    );
    const svg = await svgAt(start.replace(server.url, '').replace('.png', '.svg'));
    expect(svg('use[href="#peg"]')).toHaveLength(14);
    expect(await preview('/help')).toMatch('icon-512');
  });
});

describe('an embedded replay', () => {
  const framing = ({ reply }) =>
    /frame-ancestors [^;]*/.exec(reply.headers['content-security-policy'])?.[0];

  test('is offered by a replay, steps in its language, and alone may be framed', async () => {
    const replay = await open('/pegs/replay?moves=sqDr&step=2&lang=de');
    const address = load(replay.$('#embed-code').val())('iframe').attr('src');
    const frame = await open(address.replace(server.url, ''));
    expect(frame.pegs).toHaveLength(32);
    await frame.follow('a[rel=next]');
    expect([frame.pegs.length, frame.$('html').attr('lang')]).toEqual([31, 'de']);
    expect([framing(frame), framing(replay)]).toEqual([undefined, "frame-ancestors 'none'"]);
    expect([frame.cookie, frame.$('form').length]).toEqual(['', 0]);
  });

  test.each([
    ['moves=sq', 200],
    ['moves=sqsq', 400],
  ])('with %s ignores cookies, and lacks the site’s scripts', async (query, status) => {
    const path = `/pegs/embed?${query}`;
    const reply = await new Visitor(server).send('get', path, undefined, { Cookie: 'lang=de' });
    expect([reply.status, reply.headers['set-cookie']]).toEqual([status, undefined]);
    expect(reply.text).toContain('<html lang="en"');
    expect(reply.text).not.toMatch(/client\.|background\.|manifest/);
  });
});
