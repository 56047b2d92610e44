import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { refuseUnparsed } from '../../src/routes/middleware/guards';
import { eventually, useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (on = server) => new Visitor(on).visit('/');

test.each([
  '/',
  '/tiles',
  '/puzzles',
  '/help',
  '/pegs/edit',
  '/pegs/solve?pegs=15,16',
  '/pegs/replay',
  '/tiles/analyse',
  '/pegs/pairs?board=triangle',
  '/pegs/embed?moves=sq',
  '/learn',
  '/practice',
  '/pegs/practice?pegs=5,10,18&moves=jb',
  '/you',
  '/groups',
  '/help/teachers',
  '/tiles/sheet?seed=a&count=2',
  '/pegs/why?board=french&empty=19',
  '/nowhere',
])('%s has a strict policy, and nothing inline', async (path) => {
  const { $, reply } = await new Visitor(server).visit(path);
  expect(reply.headers['content-security-policy']).toMatch(/^default-src 'self';(?!.*unsafe)/);
  expect(
    $(
      'style, [style], script:not([src]), [src^=http], link[href^=http]:not([rel=canonical], [rel=alternate])',
    ),
  ).toHaveLength(0);
});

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
    const style = /\/static\/style[^"]+/.exec(text)[0];
    for (const expected of [200, 200, 200, 429]) {
      expect((await from('192.0.2.1', style)).status).toBe(expected);
    }
  });

  test('the cookie is Secure over HTTPS, but only if the proxy is trusted', async () => {
    const cookieOf = async (on) =>
      (await new Visitor(on).send('post', '/pegs', { cell: 5 }, { 'X-Forwarded-Proto': 'https' }))
        .headers['set-cookie'][0];
    expect(await cookieOf(limited)).toContain('Secure');
    expect(await cookieOf(server)).not.toContain('Secure');
  });
});

test('only a file sent to /you may be over the limit', async () => {
  const upload = async (path) => {
    const body = new FormData();
    body.set('action', 'import');
    body.set('file', new Blob(['x'.repeat(20_000)]), 'games.json');
    return (await fetch(server.url + path, { method: 'POST', body })).status;
  };
  expect([await upload('/pegs'), await upload('/you')]).toEqual([413, 400]);
  expect((await new Visitor(server).send('post', '/you', 'x'.repeat(20_000))).status).toBe(413);
});

describe('with a language missing, so that the error page fails too', () => {
  const broken = useServer({}, { messages: { en: '{}' } });

  test('no stack is shown', async () => {
    const logging = jest.spyOn(console, 'error').mockImplementation(() => undefined);
    const { status, text } = await new Visitor(broken).send('get', '/?lang=de');
    await eventually(() => logging.mock.calls.length);
    logging.mockRestore();
    expect([status, text]).toEqual([500, expect.not.stringMatching(/\.ts:\d/)]);
  });
});

test('a refusal is in the language of the request', async () => {
  const headers = { 'Sec-Fetch-Site': 'cross-site', 'Accept-Language': 'de' };
  const reply = await new Visitor(server).send('post', '/pegs', { cell: 5 }, headers);
  expect([reply.status, reply.text]).toEqual([403, expect.stringContaining('lang="de"')]);
});

test.each([
  ['', 408],
  ['GET / HTTP/1.1\r\nHost: loc', 408],
  ['Good morning\r\n\r\n', 400],
])('a connection that sends %j and no more gets %i', async (sent, status) => {
  const hasty = createServer({ requestTimeout: 100, connectionsCheckingInterval: 20 });
  await once(hasty.on('clientError', refuseUnparsed).listen(0, '127.0.0.1'), 'listening');
  const socket = connect(hasty.address().port, '127.0.0.1');
  socket.write(sent);
  const reply = await text(socket);
  hasty.close();
  expect(reply).toMatch(`HTTP/1.1 ${status} `);
});
