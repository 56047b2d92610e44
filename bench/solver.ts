/** The peg solver on one thread. Budgets and times are processor time, so a busy machine bends them less. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Budget, Verdict } from '../src/engine/core/analysis';
import type { Position } from '../src/engine/core/rules';
import { withPegs, withVacancy, type Board } from '../src/engine/games/pegs/board/board';
import { BOARDS } from '../src/engine/games/pegs/board/named';
import { explain } from '../src/engine/games/pegs/solver/proofs/explain';
import { shortest } from '../src/engine/games/pegs/solver/shortest';
import { solve } from '../src/engine/games/pegs/solver/solve';
import { LONG_MS, VERDICT_MS } from '../src/solving/solver';
import { debianPuzzles } from './debian';
import {
  boardNamed,
  HARD_BOARDS,
  hardPositions,
  OPEN_BOARDS,
  type HardBoard,
  type Kind,
  type OpenBoard,
} from './positions';
import { median, ms, percent, printTable, timed } from './report';

const DEBIAN_MS = 3000;
const KINDS: Kind[] = ['random', 'slip'];
const FRESH = { random: 200, slip: 30 };
const FRESH_OPEN = 40;
const NAMES = Object.keys(HARD_BOARDS) as HardBoard[];

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs `work` under a budget, and gives its result and the time that it took. */
function within<T>(limit: number, work: (spent: Budget) => T): [T, number] {
  const began = processorMs();
  let asked = 0;
  const result = work((visited) => {
    // Reading the clock costs as much as a few dozen positions.
    if (visited - asked < 2000) return false;
    asked = visited;
    return processorMs() - began > limit;
  });
  return [result, processorMs() - began];
}

function verdictOf(
  board: Board,
  position: Position,
  limit: number,
  finish?: number[],
): [Verdict, number] {
  return within(
    limit,
    (spent) => solve(board, position, finish, { depth: 'verdict', spent }).verdict,
  );
}

function vectors(name: HardBoard | OpenBoard, kind?: Kind): Position[] {
  const file = name in OPEN_BOARDS ? 'pegs-open.jsonl' : 'pegs-hard.jsonl';
  return readFileSync(join(__dirname, '../test/vectors', file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ board, play }) => board === name && (!kind || play === kind))
    .map(({ pegs }) => withPegs(boardNamed(name), pegs));
}

const DECIDED_COLUMNS = ['In 850 ms', 'In 15 s', 'Median', 'Slowest'];

/** The share decided in 850 ms and in 15 s, then the median and the slowest time. */
function decided(board: Board, positions: Position[]): string[] {
  const runs = positions.map((position) => verdictOf(board, position, LONG_MS));
  const times = runs.map(([, time]) => time);
  const shareIn = (limit: number): string =>
    percent(
      runs.filter(([verdict, time]) => verdict !== 'unknown' && time <= limit).length / runs.length,
    );
  return [shareIn(VERDICT_MS), shareIn(LONG_MS), ms(median(times)), ms(Math.max(...times))];
}

function midGames(): void {
  const groups = NAMES.flatMap((name) => KINDS.map((kind) => [name, kind] as const));
  const known = groups.map(([name, kind]) => [
    name,
    kind,
    ...decided(boardNamed(name), vectors(name, kind)),
  ]);
  printTable('The hard vectors', ['Board', 'Play', ...DECIDED_COLUMNS], known);
  const fresh = groups.map(([name, kind]) => [
    name,
    kind,
    FRESH[kind],
    ...decided(boardNamed(name), hardPositions(name, kind, FRESH[kind])),
  ]);
  printTable('Fresh positions', ['Board', 'Play', 'Positions', ...DECIDED_COLUMNS], fresh);
}

function starts(): void {
  const measure = (): (string | number)[][] =>
    BOARDS.map(({ name, board, empty }) => {
      const start = withVacancy(board, empty);
      const win = (): Verdict =>
        solve(board, start, undefined, { depth: 'verdict', spent: () => false }).verdict;
      const runs = Array.from({ length: 9 }, () => timed(win));
      if (runs[0][0] !== 'winnable') throw new Error(`The start of ${name} was not won`);
      return [name, board.holes.length, ms(median(runs.map(([, time]) => time)))];
    });
  measure();
  printTable('A win from each start, warm', ['Board', 'Holes', 'Median of 9'], measure());
}

function proofs(): void {
  const rows = NAMES.map((name) => {
    const found = vectors(name)
      .map((position) =>
        within(LONG_MS, (spent) => explain(boardNamed(name), position, undefined, spent)),
      )
      .filter(([proof]) => proof);
    const byWeights = found.filter(([proof]) => proof?.kind === 'weights');
    const slowest = Math.max(...found.map(([, time]) => time));
    return [name, found.length, percent(byWeights.length / found.length), ms(slowest)];
  });
  printTable('Proofs of the lost vectors', ['Board', 'Lost', 'By weights', 'Slowest'], rows);
}

function fewestTurns(): void {
  const puzzles = BOARDS.slice(0, 6).map((named) => ({
    ...named,
    finish: undefined as number[] | undefined,
  }));
  const rows = [{ ...puzzles[0], finish: [17] }, ...puzzles].map(
    ({ name, board, empty, finish }) => {
      const start = withVacancy(board, empty);
      const known = solve(board, start, finish, { depth: 'verdict', spent: () => false }).line;
      const turns = [0, 200, 3000, LONG_MS].map((limit) => {
        const [{ line, proved }] = limit
          ? within(limit, (spent) => shortest(board, start, finish, known, spent))
          : [{ line: known, proved: false }];
        const count = line.filter(({ from }, at) => from !== line[at - 1]?.to).length;
        return proved ? `${count}, proved` : count;
      });
      return [name, empty, finish?.join() ?? 'any', ...turns];
    },
  );
  printTable(
    'Fewest turns',
    ['Board', 'Empty', 'Finish', 'First win', '200 ms', '3 s', '15 s'],
    rows,
  );
}

function debian(file: string): void {
  const runs = debianPuzzles(file).map(({ board, position, finish }) =>
    verdictOf(board, position, DEBIAN_MS, finish),
  );
  const times = runs.filter(([verdict]) => verdict === 'winnable').map(([, time]) => time);
  const row = [runs.length, times.length, ms(median(times)), ms(Math.max(...times))];
  printTable("Debian's puzzles, 3 s each", ['Puzzles', 'Won', 'Median', 'Slowest win'], [row]);
}

/** Mid-games on the open boards after random play: the vectors, then fresh ones. */
export function benchOpen(): void {
  const table = (heading: string, positionsOf: (name: OpenBoard) => Position[]): void => {
    const names = Object.keys(OPEN_BOARDS) as OpenBoard[];
    const rows = names.map((name) => [name, ...decided(boardNamed(name), positionsOf(name))]);
    printTable(heading, ['Board', ...DECIDED_COLUMNS], rows);
  };
  table('The open vectors', vectors);
  table('Fresh open positions', (name) => hardPositions(name, 'random', FRESH_OPEN));
}

/** With `DEBIAN_PUZZLES` set to the path of that package's `data.sol`, it measures those too. */
export function benchSolver(): void {
  starts();
  midGames();
  proofs();
  fewestTurns();
  if (process.env.DEBIAN_PUZZLES) debian(process.env.DEBIAN_PUZZLES);
}
