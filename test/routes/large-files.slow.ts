import { once } from 'node:events';
import { connect } from 'node:net';
import { sizeLimits } from '../../src/players/quota';
import { eventually } from '../support/server';
import { Visitor } from '../support/visitor';
import {
  exported,
  link,
  manyGames,
  manyResults,
  overwrite,
  bucketOf,
  playing,
  recordsOf,
  serve,
  statusAt,
  stopAll,
  upload,
  write,
} from '../players/support';

jest.setTimeout(300_000);
afterEach(stopAll);

const MB = 2 ** 20;
const IMPORTED = 'The file is imported.';

/** A server that takes files of half a megabyte, and players of one. */
const serveSmall = () => serve({}, {}, {}, sizeLimits(0.5));

/** A player with one game and `count` results, which are written straight to the store. */
async function withResults(server, count) {
  const player = await playing(server);
  const records = new Map(
    JSON.parse(manyResults(count)).results.map(({ puzzle, ...score }) => [
      `result:${puzzle}`,
      JSON.stringify({ ...score, time: 1 }),
    ]),
  );
  await write(server, [{ bucket: bucketOf(player), records }]);
  return player;
}

test.each([
  ['brackets', () => '['.repeat(8 * MB) + ']'.repeat(8 * MB)],
  ['empty objects', () => `[${'{},'.repeat(5 * MB)}{}]`],
  ['numbers', () => `[${'0,'.repeat(7 * MB)}0]`],
])('16 MB of %s is refused', async (_, text) => {
  const player = await upload(new Visitor(await serve()), text());
  expect([player.reply.status, player.message]).toEqual([
    400,
    expect.stringContaining('not an export'),
  ]);
});

test('stalled uploads block no others until an address has too many, and are given up', async () => {
  const server = await serve();
  const replies = [];
  function stall() {
    const socket = connect(new URL(server.url).port, '127.0.0.1');
    socket.write(
      'POST /you HTTP/1.1\r\nHost: localhost\r\nContent-Type: multipart/form-data; boundary=b\r\n' +
        `Content-Length: ${16 * MB}\r\n\r\n--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n{`,
    );
    replies.push(
      once(socket, 'data').then(([data]) => (socket.destroy(), String(data).slice(9, 12))),
    );
  }
  const status = async () => (await upload(new Visitor(server), manyGames(1))).reply.status;
  for (let n = 0; n < 15; n++) stall();
  expect(await status()).toBe(200);
  stall();
  await eventually(async () => (await status()) === 429);
  expect(await Promise.all(replies)).toEqual(Array(16).fill('408'));
  expect(await status()).toBe(200);
});

test('a player with more than 20,000 results can move', async () => {
  const server = await serve();
  const file = await exported(await withResults(server, 20_001));
  expect(JSON.parse(file).results).toHaveLength(20_001);
  expect(await exported(await upload(new Visitor(server), file))).toBe(file);
});

test('a player at the quota takes no more files or players, but plays and links on', async () => {
  const server = await serveSmall();
  const player = await playing(server);
  await overwrite(player, 'aside:large', 'x'.repeat(MB));
  const before = await exported(player);
  await upload(player, manyResults(10));
  expect([player.reply.status, player.message]).toEqual([413, expect.stringContaining('1 MB')]);
  const large = await link(player, await upload(new Visitor(server), manyResults(100)));
  expect([large.reply.status, await exported(player)]).toEqual([413, before]);
  expect((await upload(player, before)).message).toBe(IMPORTED);
  const small = await link(player, await playing(server, '/tiles', '1 right'));
  expect(await statusAt(small, '/')).toBe('31 Pegs Left');
});

test('a player who is over the quota moves to another server in parts', async () => {
  const player = await withResults(await serveSmall(), 8750);

  const links = (await player.visit('/you/export')).$('[data-export-part]').toArray();
  expect(links).toHaveLength(4);
  const moved = await playing(await serveSmall(), '/tiles', '1 right');
  for (const { attribs } of links) {
    await upload(moved, (await player.send('get', attribs.href)).text);
    expect(moved.message).toBe(IMPORTED);
  }
  expect((await recordsOf(moved, 'result:')).size).toBe(8750);
  expect(await statusAt(moved, '/')).toBe('31 Pegs Left');
});
