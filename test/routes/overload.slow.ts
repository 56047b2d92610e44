import { dateOf, dayOf } from '../../src/engine/core/dates';
import { MAX_WAITING_JOBS } from '../../src/threads/client-queue';
import { resources, useServer } from '../support/server';

// A daily of a far-off date keeps the generator busy for a while, and one seed kills its thread.
const worker = `require('node:worker_threads').parentPort.on('message', ({ input }) => {
  if (input.date > '2100') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  if (input.seed === 'fatal') process.exit(1);
});${resources.worker}`;
const server = useServer({ TRUST_PROXY: 'loopback' }, { worker });

const get = (path, client, signal = undefined) =>
  fetch(server.url + path, { headers: { 'X-Forwarded-For': `192.0.2.${client}` }, signal });

test.each([
  ['2200', '/tiles?daily=', '2027-03-10'],
  ['2300', '/tiles?config=1&daily=', '2027-03-11'],
])('a flood of dailies of %s, at %s, delays only itself', async (year, address, current) => {
  const gone = new AbortController();
  const flood = Array.from({ length: MAX_WAITING_JOBS + 10 }, (_, day) =>
    get(address + dateOf(dayOf(`${year}-01-01`) + day), 1, gone.signal),
  );
  let served = 0;
  const refusal = await new Promise((resolve) => {
    for (const reply of flood)
      reply.then((each) => (each.ok ? served++ : resolve(each))).catch(() => 'called off');
  });
  expect([refusal.status, refusal.headers.get('retry-after')]).toEqual([503, '30']);
  expect(await refusal.text()).toMatch(/One moment, please[^]*Too many puzzles/);

  const others = await Promise.all([
    get(`/tiles?daily=${year - 200}-01-01`, 2),
    get(`/tiles?level=easy&seed=${year}`, 1),
    get(`/tiles?daily=${current}`, 1),
  ]);
  expect(others.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(served).toBeLessThan(MAX_WAITING_JOBS / 2);
  gone.abort();
});

test('a dead thread is a failure, not overload', async () => {
  const reply = await get('/tiles?seed=fatal', 3);
  expect([reply.status, await reply.text()]).toEqual([
    500,
    expect.stringContaining('server failed'),
  ]);
  expect((await get('/tiles?seed=sound', 3)).status).toBe(200);
});
