/** The peg solver on one thread: starts, the vectors beside a plain search, and hard positions. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countPieces, type Position, type Verdict } from '../src/engine/game';
import { playAtRandom } from '../src/engine/generator';
import { withPegs, withVacancy, type Board } from '../src/engine/pegs/board';
import { BOARDS, ENGLISH } from '../src/engine/pegs/boards';
import { FIGURES } from '../src/engine/pegs/figures';
import { pegRules } from '../src/engine/pegs/rules';
import { solve } from '../src/engine/pegs/solver/solve';
import { pick, seeded } from '../src/engine/random';
import { VERDICT_MS } from '../src/solving/solver';
import { median, ms, percent, printTable, timed } from './report';

/** The pegs at which proofs are hardest, and how many positions to try. */
const SAMPLES: Record<string, [fewest: number, most: number, count: number]> = {
  english: [20, 28, 1000],
  french: [20, 28, 100],
  asymmetric: [22, 32, 100],
  diamond: [22, 34, 100],
  wiegleb: [25, 38, 100],
};

function verdictOf(board: Board, position: Position): Verdict {
  const deadline = performance.now() + VERDICT_MS;
  return solve(board, position, { goal: 'verdict', spent: () => performance.now() > deadline })
    .verdict;
}

/** The baseline: depth first, with a set of the positions already seen. */
function plainVerdictOf(board: Board, start: Position): Verdict {
  const deadline = performance.now() + VERDICT_MS;
  const position = [...start];
  const weights = position.map((_, index) => 2 ** index);
  const seen = new Set<number>();
  let isLate = false;
  function wins(key: number, pegs: number): boolean {
    if (pegs === 1) return true;
    if (isLate || seen.has(key)) return false;
    seen.add(key);
    if (seen.size % 1024 === 0) isLate = performance.now() > deadline;
    for (const { from, over, to } of board.jumps) {
      if (!position[from - 1] || !position[over - 1] || position[to - 1]) continue;
      position[from - 1] = position[over - 1] = 0;
      position[to - 1] = 1;
      if (wins(key - weights[from - 1] - weights[over - 1] + weights[to - 1], pegs - 1))
        return true;
      position[from - 1] = position[over - 1] = 1;
      position[to - 1] = 0;
    }
    return false;
  }
  const key = position.reduce((sum, peg, index) => sum + peg * weights[index], 0);
  return wins(key, countPieces(start)) ? 'winnable' : isLate ? 'unknown' : 'lost';
}

function starts(): void {
  const groups = BOARDS.map((board) => {
    const holes = board.starts.flatMap((hole) =>
      board.symmetries.map((image) => image[hole - 1] + 1),
    );
    const positions = [...new Set(holes)].map((hole) => withVacancy(board, hole));
    return { name: board.name, board, positions };
  });
  const figures = [...FIGURES.values()].map((pegs) => withPegs(ENGLISH, pegs));
  groups.push({ name: 'Figures', board: ENGLISH, positions: figures });
  const measure = (): (string | number)[][] =>
    groups.map(({ name, board, positions }) => {
      const times = positions.map((position) => {
        const runs = Array.from({ length: 7 }, () => timed(() => verdictOf(board, position)));
        if (runs[0][0] !== 'winnable') throw new Error(`A start of ${name} was not won`);
        return median(runs.map(([, time]) => time));
      });
      return [name, positions.length, ms(times[0]), ms(Math.max(...times))];
    });
  measure();
  printTable('A win from each start, warm', ['Board', 'Starts', 'First', 'Slowest'], measure());
}

function vectors(): void {
  const positions = readFileSync(join(__dirname, '../test/vectors/pegs-english.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => withPegs(ENGLISH, JSON.parse(line).pegs));
  const runs = [verdictOf, plainVerdictOf].map((search) =>
    timed(() => positions.filter((position) => search(ENGLISH, position) !== 'unknown').length),
  );
  const rows = runs.map(([decided, time], index) => [
    ['This solver', 'Plain depth-first search'][index],
    `${decided} of ${positions.length}`,
    ms(time),
    (runs[1][1] / time).toFixed(0),
  ]);
  printTable('The English vectors', ['Search', 'Decided', 'Total time', 'Speed'], rows);
}

function hardPositions(): void {
  const rows = BOARDS.filter(({ id }) => SAMPLES[id]).map((board) => {
    const [fewest, most, count] = SAMPLES[board.id];
    const [rules, random, size] = [pegRules(board), seeded(board.id), board.holes.length];
    // After other vacancies of the larger boards, the position class alone decides.
    const vacancies = board === ENGLISH ? board.holes.map((_, index) => index + 1) : board.starts;
    const verdicts: Verdict[] = [];
    const times: number[] = [];
    while (verdicts.length < count) {
      const pegs = fewest + random(most - fewest + 1);
      const start = withVacancy(board, pick(random, vacancies));
      const position = playAtRandom(rules, start, random, size - 1 - pegs);
      if (countPieces(position) !== pegs) continue;
      const [verdict, time] = timed(() => verdictOf(board, position));
      verdicts.push(verdict);
      times.push(time);
    }
    const decided = verdicts.filter((verdict) => verdict !== 'unknown').length;
    return [board.name, `${fewest} to ${most}`, count, percent(decided / count), ms(median(times))];
  });
  printTable(
    'Positions from random play',
    ['Board', 'Pegs', 'Positions', 'Decided', 'Median'],
    rows,
  );
}

export function benchSolver(): void {
  starts();
  vectors();
  hardPositions();
}
