import { cpSync } from 'node:fs';
import pino from 'pino';
import { openStore } from '../../src/players/stores/open';
import { folder } from '../support/server';

const open = async (dataDir) =>
  (await openStore({ dataDir }, Date.now, pino({ enabled: false }))).store;
const write = (store, changes) => store.exclusive([], (save) => save(changes));
const recordsOf = (prefix, count) =>
  new Map(
    Array.from({ length: count }, (_, at) => [`${prefix}${1000 + at}`, `${at}`.padEnd(300, 'é')]),
  );

const OLD = recordsOf('old:', 1500);
const NEW = recordsOf('new:', 1500);
/** Moves a large player to another bucket, as a merge does, and notes that in a small one. */
const MOVE = [
  { bucket: 'player:a', clear: true, records: new Map([['profile', 'gone']]) },
  { bucket: 'player:b', records: NEW, expires: Date.now() + 1e9 },
  { bucket: 'device:c', records: new Map([['player', 'b']]) },
];
const BEFORE = [1500, 0, 0];
const AFTER = [1, 1500, 1];

async function sizesIn(store) {
  const sizes = [];
  for (const { bucket } of MOVE) sizes.push((await store.list(bucket, '')).size);
  return sizes;
}
const stepsLeft = ({ connection }) =>
  connection.query("SELECT count(*) AS steps FROM records WHERE owner LIKE 'write:%'")[0].steps;

let dir, store, transact;
beforeEach(async () => {
  store = await open((dir = folder()));
  await write(store, [{ bucket: 'player:a', records: OLD }]);
  transact = store.connection.transact.bind(store.connection);
});
afterEach(() => store.close());

test('a large write is made in short transactions, and a crash after any of them leaves all or nothing', async () => {
  const copies = [];
  const rows = [];
  const changed = () => store.connection.query('SELECT total_changes() AS rows')[0].rows;
  store.connection.transact = (work) => {
    const before = changed();
    transact(work);
    rows.push(changed() - before);
    copies.push(folder());
    cpSync(dir, copies.at(-1), {
      recursive: true,
      filter: (path) => path === dir || /sqlite(-wal)?$/.test(path),
    });
  };
  await write(store, MOVE);
  expect(await store.list('player:b', '')).toEqual(NEW);
  expect(Math.max(...rows)).toBeLessThan(600);

  const outcomes = new Set();
  for (const copy of copies) {
    const reopened = await open(copy);
    outcomes.add(`${await sizesIn(reopened)} ${stepsLeft(reopened)}`);
    await reopened.close();
  }
  expect([...outcomes]).toEqual([`${BEFORE} 0`, `${AFTER} 0`]);
});

test('no read sees half of a large write, and a write that comes meanwhile is not lost', async () => {
  const writing = write(store, MOVE);
  while (!(await store.read('device:c', 'player'))) await new Promise(setImmediate);
  expect(stepsLeft(store)).toBeGreaterThan(0);
  const later = write(store, [{ bucket: 'player:a', records: new Map([['later', 'kept']]) }]);
  expect(await store.read('player:b', 'new:2499')).toBe(NEW.get('new:2499'));
  await Promise.all([writing, later]);
  expect([...(await store.list('player:a', '')).keys()]).toEqual(['later', 'profile']);
});

test.each([
  ['before it is committed changes nothing', 2, BEFORE],
  ['afterwards is made good by the next read', 10, AFTER],
])('a failure %s', async (_, failing, sizes) => {
  let count = 0;
  store.connection.transact = (work) =>
    transact(() => {
      work();
      if (++count === failing) throw new Error('The disk is full');
    });
  await expect(write(store, MOVE)).rejects.toThrow();
  expect([await sizesIn(store), stepsLeft(store)]).toEqual([sizes, 0]);
});
