import { JobFailure } from '../../src/threads/errors';
import { IDLE_PRIORITY, JobQueue } from '../../src/threads/queue';

/** A thread whose job goes on until the test finishes it, or the queue stops it. */
class FakeThread {
  began = [];
  job;

  run({ input }) {
    this.began.push((this.job = input));
    return new Promise((resolve, reject) => {
      this.finish = (reply = { value: `all of ${input}`, stopped: false }) => {
        this.job = undefined;
        if (reply) resolve(reply);
        else reject(new JobFailure());
      };
    });
  }

  stop() {
    this.finish({ value: `some of ${this.job}`, stopped: true });
  }

  async end() {}
}

function queueOf(count) {
  const threads = Array.from({ length: count }, () => new FakeThread());
  const queue = new JobQueue(threads);
  const run = (input, { within = 60_000, ...options } = {}) =>
    queue
      .run(
        { kind: 'solve', input },
        { deadline: performance.now() + within, priority: 0, ...options },
      )
      .then((reply) => reply?.value ?? 'nothing')
      .catch((reason) => (reason instanceof JobFailure ? 'failed' : reason));
  return { queue, threads, run };
}

const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('lower priorities go first, and equal ones in order', async () => {
  const { threads, run } = queueOf(1);
  for (const [name, priority] of Object.entries({ a: 9, b: 5, c: 2, d: 5, e: 1 }))
    run(name, { priority });
  for (let count = 0; count < 4; count++) await pass(threads[0].finish());
  expect(threads[0].began).toEqual(['a', 'e', 'c', 'b', 'd']);
});

test('a deadline takes what the search has, and one that passes in the queue runs nothing', async () => {
  const { threads, run } = queueOf(1);
  const answers = Promise.all([run('a', { within: 850 }), run('b', { within: 400 })]);
  await pass(850);
  expect(await answers).toEqual(['some of a', 'nothing']);
  expect(threads[0].began).toEqual(['a']);
});

test('whoever waits in turn gets the full time', async () => {
  const { threads, run } = queueOf(1);
  const answers = Promise.all(['a', 'b', 'c'].map((name) => run(name, { ms: 850 })));
  await pass(3 * 850 - 5);
  expect(threads[0].job).toBe('c');
  await pass(10);
  expect(await answers).toEqual(['some of a', 'some of b', 'some of c']);
});

test('abandoned work is dropped, running or queued', async () => {
  const { threads, run } = queueOf(1);
  const gone = new AbortController();
  const answers = Promise.all(['a', 'b'].map((name) => run(name, { signal: gone.signal })));
  run('c');
  gone.abort('gone');
  expect(await answers).toEqual(['gone', 'gone']);
  expect(await run('d', { signal: gone.signal })).toBe('gone');
  await pass();
  expect(threads[0].began).toEqual(['a', 'c']);
});

test('a shared job runs once, and outlasts those who leave', async () => {
  const { threads, run } = queueOf(2);
  const gone = new AbortController();
  const answers = [run('a', { signal: gone.signal }), run('a', { within: 100 }), run('a')];
  gone.abort('gone');
  await pass(5000);
  threads[0].finish();
  expect(await Promise.all(answers)).toEqual(['gone', 'nothing', 'all of a']);
  expect(threads.map(({ began }) => began)).toEqual([['a'], []]);
});

test('work of idle priority gives up only as many threads as others need, and then goes on', async () => {
  const { threads, run } = queueOf(2);
  const idle = Promise.all([
    run('a', { priority: IDLE_PRIORITY }),
    run('b', { priority: IDLE_PRIORITY }),
  ]);
  run('later', { priority: IDLE_PRIORITY, within: 10 });
  await pass(20);
  run('hint');
  await pass();
  expect(threads.map(({ job }) => job)).toEqual(['a', 'hint']);
  await pass(threads[1].finish());
  for (const thread of threads) thread.finish();
  expect(await idle).toEqual(['all of a', 'all of b']);
  expect(threads.map(({ began }) => began)).toEqual([['a'], ['b', 'hint', 'b']]);
});

test('a thread that dies fails its own job only, and closing ends every wait', async () => {
  const { queue, threads, run } = queueOf(1);
  const answers = ['a', 'b', 'c', 'd'].map((name) => run(name));
  await pass(threads[0].finish(null));
  await pass(threads[0].finish());
  await queue.close();
  answers.push(run('e'));
  expect(await Promise.all(answers)).toEqual(['failed', 'all of b', 'failed', 'failed', 'failed']);
});
