import { largeTask } from '../../bench/routes/puzzles';
import { AddressQuota } from '../../src/routes/you/address-quota';
import { play, playing, serve, stopAll } from '../players/support';
import { enter, FIRST, join, makeClass, makeGroup, submit, win } from '../support/groups';
import { Visitor } from '../support/visitor';

const MB = 2 ** 20;
const LOCAL = { req: { ip: '127.0.0.1' } };
const { spend } = AddressQuota.prototype;
let spending;

beforeEach(() => (spending = jest.spyOn(AddressQuota.prototype, 'spend')));
afterEach(() => (jest.restoreAllMocks(), stopAll()));

const quota = () => spending.mock.contexts.at(-1);
const counted = (limit) => 2 * limit * MB - quota().room(LOCAL, 'playing');
/** Brings the address's count to a multiple of its limit, as a day of other requests would. */
const fillTo = (share, limit = 1) =>
  spend.call(quota(), LOCAL, share * limit * MB - counted(limit), 'playing');

function storedIn({ store }) {
  const sql = 'SELECT total(length(CAST(name || data AS BLOB))) AS bytes FROM records';
  return store.connection.query(sql)[0].bytes;
}

test('each way of adding data counts what it stores', async () => {
  const server = await serve({ STORE_LIMIT: '1' });
  const group = await makeGroup(server, 'friends');
  const friend = await playing(server);
  const puzzles = Array.from({ length: 20 }, (_, at) => largeTask(at).address).join('\n');
  for (const change of [
    () => group.owner.post(group.page, { action: 'assign', puzzles }),
    () => join(friend, group, '長い名前'.repeat(10)),
    () => friend.post(`/${largeTask(0).address}`, { move: largeTask(0).move }),
    () => friend.post('/groups', { create: 'class', name: 'Year 5' }),
    () => friend.post('/you', { action: 'link' }),
  ]) {
    const stored = storedIn(server);
    const count = counted(1);
    await change();
    expect(storedIn(server)).toBeGreaterThan(stored);
    expect(counted(1) - count).toBe(storedIn(server) - stored);
  }
});

test('storing is refused first, then new players, and only then moves', async () => {
  const server = await serve({ STORE_LIMIT: '1' });
  const school = await makeClass(server);
  const friends = await makeGroup(server, 'friends');
  const player = await playing(server);
  const firstMove = async () =>
    (await new Visitor(server).send('post', '/', { move: '19-17' })).status;

  fillTo(1);
  expect((await join(player, friends, 'Cy')).reply.status).toBe(429);
  expect(
    (await submit(await school.owner.visit(school.page), 'assign', { puzzles: '/learn' })).reply
      .status,
  ).toBe(429);
  expect(await firstMove()).toBe(303);
  expect((await win(await enter(new Visitor(server), school.cards.Ada), FIRST)).outcome).toBe(
    'won',
  );

  fillTo(1.25);
  const stored = storedIn(server);
  expect([await firstMove(), storedIn(server)]).toEqual([429, stored]);
  expect((await play(player, ...FIRST)).outcome).toBe('won');

  fillTo(2);
  expect((await player.send('post', '/tiles', { move: '3 right' })).status).toBe(429);
  expect((await player.send('post', '/you/erase', { action: 'erase' })).status).toBe(303);
  expect((await school.owner.send('post', school.page, { action: 'delete' })).status).toBe(303);
});

test('by default, a class of newcomers can play although its address has used up its quota', async () => {
  const server = await serve();
  await playing(server);
  fillTo(1, 200);
  const pupils = Array.from({ length: 30 }, () => win(new Visitor(server), FIRST));
  expect((await Promise.all(pupils)).map(({ outcome }) => outcome)).toEqual(Array(30).fill('won'));
  // At this rate there is room for more than ten thousand of them.
  expect((quota().room(LOCAL, 'arriving') * 30) / (counted(200) - 200 * MB)).toBeGreaterThan(
    10_000,
  );
});
