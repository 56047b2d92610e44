/**
 * Writes `data/packs.json`. The puzzles and their grades come from the recipes and the simulated
 * player alone; only lines and pars come from the solver. With `--check` it writes nothing, leaves
 * the solver out, and fails if the file has other puzzles, grades or order.
 * @module
 */
import { deepStrictEqual } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { countPieces, type Move } from '../../src/engine/core/rules';
import { countTurns, formatMoves, playMoves } from '../../src/engine/core/line';
import { addressOf } from '../../src/engine/core/puzzle';
import { seeded } from '../../src/engine/core/random';
import { unwrap } from '../../src/engine/core/result';
import { finishOf } from '../../src/engine/games/pegs/goal';
import { shortest } from '../../src/engine/games/pegs/solver/shortest';
import { solve } from '../../src/engine/games/pegs/solver/solve';
import { PACK_IDS, type PackEntry, type PackFile } from '../../src/engine/packs/schema';
import { isPegPuzzle } from './choice';
import { chooseAll, narrows, type Graded } from './grades';

const FILE = 'data/packs.json';

// The budgets count positions, not time, so that every machine writes the same file.
const SOLVE_WORK = 200_000_000;
/** The par search's budget for each peg, unless `--work` sets another. */
const PAR_WORK = 320_000;

type Solved = Graded & { line: readonly Move[] };

function withSolution(each: Graded, work: number): Solved {
  const { puzzle } = each;
  let { line = [] } = each;
  if (!isPegPuzzle(puzzle) || each.proved) return { ...each, line };
  const { board, start, rules } = puzzle;
  const finish = finishOf(puzzle.goal);
  if (!line.length) {
    const found = solve(board, start, finish, { depth: 'verdict', spent: (n) => n > SOLVE_WORK });
    if (found.verdict !== 'winnable') throw new Error(`${addressOf(puzzle)} is ${found.verdict}`);
    line = found.line;
  }
  const budget = work * countPieces(start);
  const whole = shortest(board, start, finish, line, (visited) => visited > budget);
  line = whole.line;
  // On a large board, searching only the line's ending can save turns that the full search missed.
  for (const share of whole.proved ? [] : [0.7, 0.45, 0.2]) {
    const cut = Math.ceil(line.length * share);
    const position = unwrap(playMoves(rules, start, line)).positions[cut];
    const spent = (visited: number): boolean => visited > budget / 4;
    const ending = shortest(board, position, finish, line.slice(cut), spent, line[cut - 1].to);
    line = [...line.slice(0, cut), ...ending.line];
  }
  return { ...each, line, proved: whole.proved };
}

function metadataOf({ puzzle, picture, sign, grade }: Graded): Omit<PackEntry, 'moves'> {
  const id = seeded(puzzle.key)(36 ** 6).toString(36);
  return { id: id.padStart(6, '0'), address: addressOf(puzzle), picture, sign, grade };
}

/** Uses the shortest line of this puzzle and of its variants that have a finishing hole. */
function entryOf(each: Solved, all: readonly Solved[]): PackEntry {
  const { puzzle, proved } = each;
  const turns = (line: readonly Move[]): number => countTurns(puzzle.rules, line);
  const [best] = [each, ...all.filter((other) => narrows(other.puzzle, puzzle))]
    .map(({ line }) => line)
    .sort((a, b) => turns(a) - turns(b));
  const par = puzzle.game === 'pegs' ? turns(best) : undefined;
  return { ...metadataOf(each), moves: formatMoves(best), par, proved };
}

function check(chosen: readonly Graded[]): void {
  const file: PackFile = JSON.parse(readFileSync(FILE, 'utf8'));
  const outline = ({ id, address, picture, sign, grade }: Omit<PackEntry, 'moves'>): string =>
    [id, address, picture, sign, grade].join(' ');
  deepStrictEqual(
    file.map(({ id, puzzles }) => [id, puzzles.map(outline)]),
    PACK_IDS.map((id) => [
      id,
      chosen
        .filter(({ pack }) => pack === id)
        .map(metadataOf)
        .map(outline),
    ]),
  );
}

async function write(chosen: readonly Graded[], work: number): Promise<void> {
  console.log('Searching for pars');
  const all = chosen.map((each) => withSolution(each, work));
  const packs: PackFile = PACK_IDS.map((id) => ({
    id,
    puzzles: all.filter(({ pack }) => pack === id).map((each) => entryOf(each, all)),
  }));
  const style = await resolveConfig(FILE);
  writeFileSync(FILE, await format(JSON.stringify(packs), { ...style, parser: 'json' }));
}

const { values } = parseArgs({ options: { check: { type: 'boolean' }, work: { type: 'string' } } });
if (values.check) check(chooseAll());
else void write(chooseAll(), Number(values.work ?? PAR_WORK));
