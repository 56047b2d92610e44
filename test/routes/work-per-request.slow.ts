import { LRUCache } from 'lru-cache';
import { batchOf, largePuzzle, largeTask } from '../../bench/routes/puzzles';
import { BACKENDS } from '../../src/engine/games';
import { addressOf } from '../../src/engine/core/puzzle';
import { randomKey, readGroup } from '../../src/players/groups/group';
import { Players } from '../../src/players/players';
import { Records } from '../../src/players/records';
import { serve, stopAll } from '../players/support';
import { Visitor } from '../support/visitor';

const SHARED = largePuzzle(9000);
const pages = [];
let server, player;

/** Three groups of friends, each with ten puzzles of its own and one that they share. */
beforeAll(async () => {
  server = await serve();
  player = new Visitor(server);
  for (const name of ['A', 'B', 'C']) {
    const { path } = await player.post('/groups', { create: 'friends', name });
    const own = Array.from({ length: 10 }, (_, at) => largeTask(10 * pages.length + at).address);
    const puzzles = [...own, addressOf(SHARED)].join('\n');
    await player.send('post', path, { action: 'assign', puzzles });
    pages.push(path);
  }
});
afterEach(() => jest.restoreAllMocks());
afterAll(stopAll);

test.each([
  ['/pegs', 0],
  ['/tiles', 0],
  // It offers the next task, and looks at ten at most.
  ['/today', 10],
])('%s builds the puzzles of %i of the 30 tasks', async (path, count) => {
  // A puzzle that was built before comes from a cache, so that is watched too.
  const recall = jest.spyOn(LRUCache.prototype, 'memo');
  const parse = jest.spyOn(BACKENDS.pegs, 'parsePuzzle');
  expect((await player.visit(path)).reply.status).toBe(200);
  expect(recall.mock.calls.filter(([key]) => key.includes('finish='))).toHaveLength(count);
  expect(parse.mock.calls.filter(([{ shape }]) => shape?.length > 132)).toEqual([]);
});

test('Express finds its own prototypes on a request and its reply', async () => {
  const { setPrototypeOf } = Object;
  const wasSame = [];
  jest.spyOn(Object, 'setPrototypeOf').mockImplementation((object, prototype) => {
    if (prototype?.app) wasSame.push(Object.getPrototypeOf(object) === prototype);
    return setPrototypeOf(object, prototype);
  });
  await player.send('get', '/robots.txt');
  expect(wasSame).toEqual([true, true]);
});

test('a profile that has not changed is not parsed again', async () => {
  await player.visit('/pegs');
  const parse = jest.spyOn(Records.prototype, 'parse');
  await player.visit('/pegs');
  expect(parse.mock.calls.filter(([name]) => name === 'profile')).toEqual([]);
});

test('a batch of 50 presses reads as much of the groups as one press, and saves each row once', async () => {
  const [get, set] = ['get', 'set'].map((name) => jest.spyOn(Records.prototype, name));
  const inGroups = ({ mock }) =>
    mock.calls.filter((_, at) => mock.contexts[at].bucket.startsWith('group:'));
  async function workOf(presses) {
    jest.clearAllMocks();
    const reply = await player.send(
      'post',
      `/${addressOf(SHARED)}`,
      `presses=${JSON.stringify(presses)}`,
    );
    expect(reply.status).toBe(303);
    return [inGroups(get).length, inGroups(set).filter(([name]) => name.startsWith('row:')).length];
  }
  const pressesOf = (page) => JSON.parse(batchOf(SHARED, page, 4).slice('presses='.length));
  expect(pressesOf('many')).toHaveLength(50);
  const [reads, rowsSaved] = await workOf(pressesOf('many'));
  expect(rowsSaved).toBe(pages.length);
  expect((await workOf(pressesOf('one').slice(0, 1)))[0]).toBe(reads);
});

test('/today links to every group, and reads only the 200 rows at most that it shows', async () => {
  await new Players(server.store, Date.now).transact(async (transaction) => {
    for (const page of pages.slice(0, 2)) {
      const group = await readGroup(transaction, page.split('/')[2]);
      const friends = Array.from({ length: 149 }, (_, at) => ({ id: randomKey(), name: `${at}` }));
      group.setMembers([...(await group.members()), ...friends]);
    }
  });
  const readMany = jest.spyOn(server.store, 'readMany');
  const { $ } = await player.visit('/today');
  const rowsRead = readMany.mock.calls.flatMap(([, names]) =>
    names.filter((name) => name.startsWith('row:')),
  );
  expect([$('tr[data-member]').length, rowsRead.length]).toEqual([151, 151]);
  for (const page of pages) expect($(`a[href^="${page}"]`).length).toBeGreaterThan(0);
});
