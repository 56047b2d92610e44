import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pino from 'pino';
import { Importer } from '../../src/players/import/importer';
import { JobFailure } from '../../src/threads/errors';
import { folder, resources } from '../support/server';

const TOO_HARD = { ok: false, reason: { kind: 'import.tooHard' } };

let importer;
afterEach(() => {
  jest.useRealTimers();
  return importer.close();
});

/** Checks files that are large enough for the thread, which runs `trouble` for the time 1. */
function checkerWith(trouble) {
  const prelude = `require('node:worker_threads').parentPort.on('message', ({ input }) => {
    if (input.now === 1) { ${trouble} }
  });`;
  importer = new Importer(prelude + resources.importWorker, pino({ enabled: false }));
  const path = join(folder(), 'upload');
  writeFileSync(path, ' '.repeat(40_000));
  return (now) => importer.check({ path, now }, 'client');
}

test('a file that fills the thread’s memory is refused, and the next is checked', async () => {
  const check = checkerWith('for (const all = []; ; ) all.push(Array(1000).fill(0.5));');
  expect(await check(1)).toEqual(TOO_HARD);
  expect((await check(2)).reason.kind).toMatch(/^import\.(?!tooHard)/);
});

test('a file whose check never ends is refused', async () => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
  const checking = checkerWith('for (;;);')(1);
  while (!jest.getTimerCount()) await new Promise(setImmediate);
  await jest.advanceTimersByTimeAsync(121_000);
  expect(await checking).toEqual(TOO_HARD);
});

test('a fault in the checker is not blamed on the file', async () => {
  await expect(checkerWith('throw new Error("A bug");')(1)).rejects.toThrow(JobFailure);
});
