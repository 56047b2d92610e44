import { LRUCache } from 'lru-cache';
import { MAX_WAITING_JOBS } from '../../src/threads/client-queue';
import { Overloaded } from '../../src/threads/errors';
import { SharedThread } from '../../src/threads/shared-thread';

const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** A shared thread whose job goes on until `next` finishes it, and gives its name. */
function sharedThread(cache = undefined) {
  const began = [];
  let finish;
  const thread = {
    run({ input }) {
      began.push(input);
      return new Promise((resolve) => (finish = () => resolve({ value: input })));
    },
    stop() {},
  };
  const shared = new SharedThread(thread, { waitMs: 30_000, cache });
  const add = (client, input, { signal, isUrgent } = {}) =>
    shared.run({ kind: 'job', input }, { client, signal }, isUrgent);
  async function next() {
    const job = began.at(-1);
    await pass(finish());
    return job;
  }
  return { add, next, began };
}

test('a newcomer does not wait for the backlog of others', async () => {
  const { add, next } = sharedThread();
  for (const client of 'ab') for (let job = 1; job < 50; job++) add(client, client + job);
  const order = [await next()];
  add('c', 'c1');
  while (order.length < 7) order.push(await next());
  expect(order).toEqual(['a1', 'b1', 'a2', 'c1', 'b2', 'a3', 'b3']);
});

test('clients who come back after each job do not starve a backlog', async () => {
  const { add, next } = sharedThread();
  for (const job of ['a', 'b', 'c1', 'c2', 'c3']) add(job[0], job);
  const order = [];
  while (order.length < 12) {
    order.push(await next());
    if (order.at(-1).length === 1) add(order.at(-1), order.at(-1));
  }
  expect(order).toContain('c3');
});

test('only different jobs count towards the limit, and only while they wait', async () => {
  const { add, next } = sharedThread();
  for (let job = 0; job < MAX_WAITING_JOBS; job++) add('a', `${job}`);
  await expect(add('a', 'more')).rejects.toThrow(Overloaded);
  const accepted = [add('a', '1'), add('b', 'more')];
  await next();
  accepted.push(add('a', 'more'));
  for (let job = 0; job < MAX_WAITING_JOBS + 2; job++) await next();
  await expect(Promise.all(accepted)).resolves.toEqual(['1', 'more', 'more']);
});

test('a puzzle that a whole school opens at once is made once', async () => {
  const { add, next, began } = sharedThread(new LRUCache({ max: 10 }));
  const pupils = Array.from({ length: 3 * MAX_WAITING_JOBS }, () => add('school', 'puzzle'));
  await next();
  expect(await Promise.all(pupils)).toEqual(pupils.map(() => 'puzzle'));
  expect(began).toEqual(['puzzle']);
});

test('an urgent job goes ahead of all that wait, its own client’s too', async () => {
  const { add, next } = sharedThread();
  for (const job of ['a1', 'a2', 'b1']) add(job[0], job);
  add('a', 'urgent', { isUrgent: true });
  expect([await next(), await next(), await next()]).toEqual(['a1', 'urgent', 'b1']);
});

test('a caller who leaves frees its place at once, and lets nobody overtake', async () => {
  const { add, next, began } = sharedThread();
  const gone = new AbortController();
  add('a', 'first');
  const left = add('a', 'left', gone);
  add('a', 'second');
  add('b', 'other');
  gone.abort('gone');
  await expect(left).rejects.toBe('gone');
  await next();
  await next();
  expect(began).toEqual(['first', 'other', 'second']);
});

test('jobs whose time ran out in the queue are refused, and never begun', async () => {
  const { add, next, began } = sharedThread();
  const endings = Promise.allSettled(['1', '2', '3'].map((job) => add('a', job)));
  await pass(31_000);
  await next();
  expect((await endings).map(({ reason }) => reason instanceof Overloaded)).toEqual([
    true,
    true,
    true,
  ]);
  expect(began).toEqual(['1']);
});
