import { SolverBusy } from '../../src/solving/failure';
import { FairShare, MAX_WAITING_JOBS } from '../../src/solving/fair-share';

/** Jobs that wait until `next` finishes the one of the lowest round. */
function queueOfJobs() {
  const share = new FairShare();
  const waiting = [];
  const add = (user, job) =>
    share.run(user, job, (round) => new Promise((finish) => waiting.push({ job, round, finish })));
  async function next() {
    const { job, finish } = waiting.sort((a, b) => a.round - b.round).shift();
    finish();
    await new Promise(setImmediate);
    return job;
  }
  return { add, next };
}

test('a newcomer does not wait for the backlog of others', async () => {
  const { add, next } = queueOfJobs();
  for (const user of 'ab') for (let job = 1; job < 50; job++) add(user, user + job);
  const order = [await next()];
  add('c', 'c1');
  while (order.length < 7) order.push(await next());
  expect(order).toEqual(['a1', 'a2', 'b1', 'a3', 'b2', 'c1', 'a4']);
});

test('users who come back after each job do not starve a backlog', async () => {
  const { add, next } = queueOfJobs();
  for (const job of ['a', 'b', 'c1', 'c2', 'c3']) add(job[0], job);
  const order = [];
  while (order.length < 12) {
    order.push(await next());
    if (order.at(-1).length === 1) add(order.at(-1), order.at(-1));
  }
  expect(order).toContain('c3');
});

test('only different jobs count towards the limit, and only while they wait', async () => {
  const { add, next } = queueOfJobs();
  for (let job = 0; job < MAX_WAITING_JOBS; job++) add('a', `${job}`);
  await expect(add('a', 'more')).rejects.toThrow(SolverBusy);
  const accepted = [add('a', '1'), add('b', 'more')];
  await next();
  accepted.push(add('a', 'more'));
  for (let job = 0; job < MAX_WAITING_JOBS + 2; job++) await next();
  await expect(Promise.all(accepted)).resolves.toHaveLength(3);
});
