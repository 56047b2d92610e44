import pino from 'pino';
import { puzzleAt } from '../../src/engine/address';
import { mistakeOf } from '../../src/engine/coach/review';
import { countTurns, playMoves } from '../../src/engine/core/line';
import { createLookups } from '../../src/engine/games/lookups';
import { dailyPegs } from '../../src/engine/games/pegs/generator/daily';
import { SOLVERS } from '../../src/engine/games/solvers';
import { listingOf } from '../../src/engine/library/packs/packs';
import { withDeadline } from '../../src/solving/pool';
import { LONG_MS, Solver } from '../../src/solving/solver';
import { JobFailure } from '../../src/threads/errors';
import { DEAD_END, jumpsOf, vectors } from '../support/fixtures';
import { resources } from '../support/server';

const { worker, tables } = resources;
const lookups = createLookups((name) => Buffer.from(tables[name], 'base64'));
const caller = { client: 'test' };
/** More time than any of these searches needs, on however busy a machine. */
const AMPLE = 14_000;

const logs = [];
const log = pino({}, { write: (line) => logs.push(JSON.parse(line).msg) });
const solvers = [];
afterAll(() => Promise.all(solvers.map((solver) => solver.close())));

/** A solver whose threads run `before` ahead of each job. */
function solverWith(before = '') {
  const prelude = `{
    const { parentPort, workerData } = require('node:worker_threads');
    parentPort.on('message', ({ kind, input }) => { ${before} });
  }`;
  solvers.push(new Solver(prelude + worker, lookups, log));
  return solvers.at(-1);
}

const solver = solverWith();
const lineOf = ({ rules, start }, moves) => playMoves(rules, start, moves).value;
const advise = (puzzle, position = puzzle.start, landed = 0, on = solver) =>
  on.advise(puzzle, position, landed, 'full', AMPLE, caller);

describe('what is known', () => {
  test('every position on a line that was found is cached', async () => {
    const puzzle = puzzleAt('pegs?pegs=4,5,6,9,10,11,16,17,18,19,24');
    const recall = solver.cached(puzzle);
    expect(recall(puzzle.start, 'verdict')).toBeUndefined();
    const { line } = await solver.analyser(puzzle, AMPLE, caller)(puzzle.start, 'full');
    expect(line.length).toBeGreaterThan(5);
    const { positions } = lineOf(puzzle, line);
    expect(positions.map((position) => recall(position, 'full').line)).toEqual(
      positions.map((_, step) => line.slice(step)),
    );
  });

  test.each([
    ['pegs?pegs=16,17&finish=18', 'pegs?pegs=16,17&finish=1'],
    ['tiles?config=example&target=3', 'tiles?config=example&target=997'],
  ])('a verdict on %s does not answer for %s', async (...addresses) => {
    const verdicts = [];
    for (const puzzle of addresses.map(puzzleAt)) {
      verdicts.push(
        (await solver.analyser(puzzle, AMPLE, caller)(puzzle.start, 'verdict')).verdict,
      );
    }
    expect(verdicts).toEqual(['winnable', 'lost']);
  });

  test('the final values are found afresh further down a tile line', async () => {
    const grid = puzzleAt('tiles?config=1');
    const ask = solver.analyser(grid, AMPLE, caller);
    const { line, finals } = await ask(grid.start, 'full');
    const late = lineOf(grid, line).positions[7];
    expect([finals.length, (await ask(late, 'full')).finals.length]).toEqual([37, 1]);
  });

  test('a review is recalled only once it is complete', async () => {
    const puzzle = puzzleAt('pegs?figure=cross&finish=17');
    const line = lineOf(puzzle, jumpsOf('10-2'));
    const central = puzzleAt('pegs');
    expect(mistakeOf(solver.cachedReview(central, lineOf(central, jumpsOf(DEAD_END))))).toBe(6);
    expect(solver.cachedReview(puzzle, line)).toBeUndefined();
    const found = await solver.review(puzzle, line, caller, AMPLE);
    expect(mistakeOf(found)).toBe(1);
    expect(solver.cachedReview(puzzle, line)).toEqual(found);
  });
});

describe('advice', () => {
  test.each([
    ['pegs', 17],
    ['pegs?finish=17', 18],
  ])('%s takes %i turns, whichever way the first jump goes', async (address, turns) => {
    const puzzle = puzzleAt(address);
    const openings = [[], ...puzzle.rules.moves(puzzle.start).map((move) => [move])];
    expect(openings).toHaveLength(5);
    for (const opening of openings) {
      const { line } = await advise(puzzle, lineOf(puzzle, opening).positions.at(-1), 17);
      const whole = lineOf(puzzle, [...opening, ...line]);
      expect(puzzle.rules.isWon(whole.positions.at(-1))).toBe(true);
      expect(countTurns(puzzle.rules, whole.moves)).toBe(turns);
    }
  });

  test('asked anew after each jump, it still makes par', async () => {
    const puzzle = puzzleAt('pegs?board=french');
    const moves = [];
    for (let position = puzzle.start; !puzzle.rules.isWon(position);) {
      moves.push((await advise(puzzle, position, moves.at(-1)?.to)).line[0]);
      position = puzzle.rules.apply(position, moves.at(-1)).value;
    }
    expect(countTurns(puzzle.rules, moves)).toBe(listingOf(puzzle.key).par.turns);
  });

  test('off the lists, it finds the fewest turns', async () => {
    const rows = vectors('drawn').filter(({ turns }) => turns);
    expect(rows.length).toBeGreaterThanOrEqual(25);
    for (const { shape, lattice, pegs, finish, turns } of rows.slice(0, 25)) {
      const goal = finish?.length ? `&finish=${finish}` : '';
      const puzzle = puzzleAt(`pegs?shape=${shape}&lattice=${lattice}&pegs=${pegs}${goal}`);
      expect(countTurns(puzzle.rules, (await advise(puzzle)).line)).toBe(turns);
    }
  });
});

describe('made puzzles', () => {
  test.each(['pegs?board=french', 'pegs?shape=oooo-oooo-oooo-oooo&lattice=diagonal', 'tiles'])(
    'one like %s arrives as it was made, with its level',
    async (address) => {
      const like = puzzleAt(address);
      const { key, query } = SOLVERS[like.game].generate(like, 'easy', 'a', {}).value;
      const { value } = await solver.generate(like, 'easy', 'a', caller);
      expect(value).toMatchObject({ key, level: 'easy', query: `${query}&level=easy` });
      expect(value.rules.moves(value.start)).not.toEqual([]);
    },
  );

  test('a daily arrives as it was made', async () => {
    const { puzzle, par } = dailyPegs('2026-12-10');
    const { key, query, start } = puzzle;
    expect(await solver.daily('pegs', '2026-12-10')).toMatchObject({
      puzzle: { key, query: `${query}&daily=2026-12-10`, start, daily: '2026-12-10' },
      par,
    });
  });

  test('a daily has its stored par, where that is lower', async () => {
    const { par } = await solver.daily('pegs', '2027-01-07');
    expect(par).toEqual({ turns: 4, proved: true, earlier: { 1: 5 } });
  });
});

describe('under load', () => {
  // Nothing on Wiegleb's board is settled, and neither is any puzzle made, until it is stopped.
  const busy = solverWith(`
    const isHard = input.position?.length === 45;
    if (isHard && workerData.maxPositions) Atomics.store(workerData.stop, 0, 1);
    if (isHard || kind === 'generate') while (!Atomics.load(workerData.stop, 0));`);

  test('an easy question is answered, even with no time, and abandoned ones are dropped', async () => {
    const gone = new AbortController();
    const waiting = [0, 1, 2, 3, 4].flatMap((at) => [
      busy.advise(puzzleAt('pegs?board=wiegleb'), drawn(at), 0, 'full', AMPLE, {
        ...caller,
        signal: gone.signal,
      }),
      busy.generate(puzzleAt('pegs'), 'hard', `${at}`, { ...caller, signal: gone.signal }),
    ]);
    const easy = puzzleAt('pegs?pegs=5,9,10,11,17,24,33');
    expect((await busy.analyser(easy, 0, caller)(easy.start, 'full')).settled).toBe(true);
    gone.abort('gone');
    const endings = await Promise.allSettled(waiting);
    expect(endings).toEqual(waiting.map(() => ({ status: 'rejected', reason: 'gone' })));
    expect((await busy.daily('tiles', '2027-03-10')).puzzle.daily).toBe('2027-03-10');
  });

  test('a hint gets a thread from those who think on, and time running out is no failure', async () => {
    const puzzle = puzzleAt('pegs?board=wiegleb');
    const gone = new AbortController();
    const thinking = [5, 6].map((at) =>
      busy.analyser(puzzle, LONG_MS, { ...caller, signal: gone.signal })(drawn(at), 'full'),
    );
    const hint = busy.advise(puzzle, drawn(7), 0, 'full', 50, caller);
    expect(await Promise.race([...thinking, hint.then(() => 'hint')])).toBe('hint');
    expect(await hint).toEqual({ verdict: 'unknown', line: [], settled: false });
    gone.abort();
    await Promise.allSettled(thinking);
  });

  /** One of many undecided positions on Wiegleb's board. */
  function drawn(at) {
    const { pegs } = vectors('hard').filter(
      (row) => row.board === 'wiegleb' && row.pegs.length > 32 && row.verdict !== 'lost',
    )[at];
    return puzzleAt(`pegs?board=wiegleb&pegs=${pegs}`).start;
  }
});

test.each(['process.exit(1)', 'input.key = "an error"'])(
  'after %s the answer is a failure, not a timeout, and the next has a new thread',
  async (death) => {
    const frail = solverWith(`if (input.position?.[0]) ${death}; if (input.date) process.exit();`);
    const [fatal, sound] = ['pegs?pegs=1,2,6', 'pegs?pegs=15,16,18'].map(puzzleAt);
    logs.length = 0;
    await expect(advise(fatal, fatal.start, 0, frail)).rejects.toThrow(JobFailure);
    await expect(frail.review(fatal, lineOf(fatal, []), caller)).rejects.toThrow(JobFailure);
    const search = frail.gameSearch('finishes', fatal, fatal.start, withDeadline(AMPLE, caller));
    await expect(search).rejects.toThrow(JobFailure);
    await expect(frail.daily('tiles', '2027-03-10')).rejects.toThrow(JobFailure);
    expect(logs).toContain('A solver thread died');
    expect((await advise(sound, sound.start, 0, frail)).verdict).toBe('winnable');
  },
);
