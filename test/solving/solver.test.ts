import pino from 'pino';
import { walk } from '../../src/engine/line';
import { loadResources } from '../../src/resources';
import { Lane } from '../../src/solving/lane';
import { Solver } from '../../src/solving/solver';
import { puzzle } from '../support/fixtures';

const { worker } = loadResources();
const log = pino({ enabled: false });
const LONG = 30_000;

describe('the shared solver', () => {
  const solver = new Solver(worker, () => undefined, log);
  afterAll(() => solver.close());

  test('caches every position on a line that it found', async () => {
    const french = puzzle('pegs?board=french');
    const recall = solver.recall(french);
    expect(recall(french.start, 'verdict')).toBeUndefined();
    const { line } = await solver.ask(french, LONG)(french.start, 'full');
    const { positions } = walk(french.rules, french.start, line).value;
    expect(positions.map((position) => recall(position, 'full').line)).toEqual(
      positions.map((_, step) => line.slice(step)),
    );
  });

  test('finds the final values afresh further down a tile line', async () => {
    const grid = puzzle('tiles?config=1');
    const ask = solver.ask(grid, LONG);
    const { line, finals } = await ask(grid.start, 'full');
    const late = walk(grid.rules, grid.start, line).value.positions[7];
    expect([finals.length, (await ask(late, 'full')).finals.length]).toEqual([37, 1]);
  });

  test('answers an easy question while the long lane is busy', async () => {
    const neverEnds = `require('worker_threads').parentPort.on('message', (m) => {
      while (m.params?.[0].positions === Infinity);
    });`;
    const busy = new Solver(neverEnds + worker, () => undefined, log);
    // The quick lane settles none of these.
    const hard = [1, 6, 13].map((empty) => puzzle(`pegs?board=diamond&empty=${empty}`));
    const asking = Promise.all(hard.map((each) => busy.ask(each, LONG)(each.start, 'full')));
    const easy = puzzle('pegs?figure=arrow');
    const first = await Promise.race([asking, busy.ask(easy, LONG)(easy.start, 'verdict')]);
    await busy.close();
    expect(first.verdict).toBe('winnable');
    expect((await asking).map(({ settled }) => settled)).toEqual([false, false, false]);
  });

  test('says unknown when it has no time', async () => {
    const diamond = puzzle('pegs?board=diamond');
    expect((await solver.ask(diamond, 0)(diamond.start, 'verdict')).verdict).toBe('unknown');
  });
});

describe('a lane', () => {
  const { rules, start } = puzzle('pegs?figure=cross');
  const job = {
    rules: rules.id,
    position: start,
    goal: 'full',
    positions: 1e6,
    deadline: Infinity,
  };

  test('turns jobs away when its queue is full', async () => {
    const lane = new Lane(worker, 1, 2, log);
    const answers = await Promise.all([1, 2, 3, 4].map(() => lane.run(job)));
    await lane.close();
    expect(answers.map((answer) => answer?.analysis.verdict)).toEqual([
      'winnable',
      'winnable',
      'winnable',
      undefined,
    ]);
  });

  test('replaces a thread that died', async () => {
    const dies = `require('worker_threads').parentPort.on('message', (m) => m.params?.[0].dies && process.exit(1));`;
    const lane = new Lane(dies + worker, 1, 2, log);
    const answers = await Promise.all([lane.run({ ...job, dies: true }), lane.run(job)]);
    answers.push(await lane.run(job));
    await lane.close();
    expect(answers.map((answer) => answer?.analysis.verdict)).toEqual([
      undefined,
      undefined,
      'winnable',
    ]);
  });
});
