/**
 * Writes `data/packs.json`. The puzzles and their grades come from the recipes and the simulated
 * player alone; only lines and pars come from the solver. With `--check` it writes nothing, leaves
 * the solver out, and fails if the file has other puzzles, grades or order. With `--keep` it
 * searches only for the pars of puzzles that the file does not have yet. With `--only PACK` it
 * makes or checks that pack alone, and leaves the others as the file has them.
 * @module
 */
import { deepStrictEqual } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { puzzleWithKey } from '../../src/engine/address';
import { countTurns, formatMoves, parseLine, playMoves } from '../../src/engine/core/line';
import { addressOf } from '../../src/engine/core/puzzle';
import { seeded } from '../../src/engine/core/random';
import { unwrap } from '../../src/engine/core/result';
import { countLeft, type Move } from '../../src/engine/core/rules';
import { pegSolver } from '../../src/engine/games/pegs/solver';
import {
  PACK_IDS,
  type PackEntry,
  type PackFile,
  type PackId,
} from '../../src/engine/library/packs/schema';
import { isPegPuzzle } from './choice';
import { choose, CHOOSING_ORDER, type Graded, narrows } from './grades';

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
  const { start, rules } = puzzle;
  if (!line.length) {
    const found = pegSolver.solve(puzzle, start, {
      depth: 'verdict',
      spent: (n) => n > SOLVE_WORK,
    });
    if (found.verdict !== 'winnable') throw new Error(`${addressOf(puzzle)} is ${found.verdict}`);
    line = found.line;
  }
  const budget = work * countLeft(rules, start);
  const whole = pegSolver.shorten(puzzle, start, line, 0, (visited) => visited > budget);
  line = whole.line;
  // On a large board, searching only the line's ending can save turns that the full search missed.
  for (const share of whole.proved ? [] : [0.7, 0.45, 0.2]) {
    const cut = Math.ceil(line.length * share);
    const position = unwrap(playMoves(rules, start, line)).positions[cut];
    const spent = (visited: number): boolean => visited > budget / 4;
    const ending = pegSolver.shorten(puzzle, position, line.slice(cut), line[cut - 1].to, spent);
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

function readPacks(): PackFile {
  return JSON.parse(readFileSync(FILE, 'utf8'));
}

function savedEntries(ids: readonly PackId[]): PackEntry[] {
  return readPacks().flatMap(({ id, puzzles }) => (ids.includes(id) ? puzzles : []));
}

/** Chooses one pack, avoiding the patterns that the file has in the packs before it. */
function chooseOne(id: PackId): Graded[] {
  const earlier = savedEntries(CHOOSING_ORDER.slice(0, CHOOSING_ORDER.indexOf(id)));
  return choose(
    [id],
    earlier.map(({ address }) => puzzleWithKey(address)),
  );
}

/** The puzzle with the line that the file has for it, if it is there. */
function withSavedSolution(each: Graded, saved: readonly PackEntry[]): Solved | undefined {
  const { puzzle } = each;
  const entry = saved.find(({ address }) => address === addressOf(puzzle));
  if (!entry) return undefined;
  const line = unwrap(parseLine(puzzle.rules, puzzle.start, entry.moves)).moves;
  return { ...each, line, proved: entry.proved };
}

function check(ids: readonly PackId[], chosen: readonly Graded[]): void {
  const file = readPacks().filter(({ id }) => ids.includes(id));
  const outline = ({ id, address, picture, sign, grade }: Omit<PackEntry, 'moves'>): string =>
    [id, address, picture, sign, grade].join(' ');
  deepStrictEqual(
    file.map(({ id, puzzles }) => [id, puzzles.map(outline)]),
    ids.map((id) => [
      id,
      chosen
        .filter(({ pack }) => pack === id)
        .map(metadataOf)
        .map(outline),
    ]),
  );
}

async function write(
  ids: readonly PackId[],
  chosen: readonly Graded[],
  work: number,
  keep?: boolean,
): Promise<void> {
  console.log('Searching for pars');
  const saved = keep ? savedEntries(PACK_IDS) : [];
  const all = chosen.map((each) => withSavedSolution(each, saved) ?? withSolution(each, work));
  const packs: PackFile = PACK_IDS.map((id) => ({
    id,
    puzzles: ids.includes(id)
      ? all.filter(({ pack }) => pack === id).map((each) => entryOf(each, all))
      : savedEntries([id]),
  }));
  const style = await resolveConfig(FILE);
  writeFileSync(FILE, await format(JSON.stringify(packs), { ...style, parser: 'json' }));
}

const { values } = parseArgs({
  options: {
    check: { type: 'boolean' },
    keep: { type: 'boolean' },
    work: { type: 'string' },
    only: { type: 'string' },
  },
});
const ids = PACK_IDS.filter((id) => id === (values.only ?? id));
if (!ids.length)
  throw new Error(`There is no pack ${values.only}. Choose from ${PACK_IDS.join(', ')}.`);
const chosen = values.only ? chooseOne(ids[0]) : choose(CHOOSING_ORDER);
if (values.check) check(ids, chosen);
else void write(ids, chosen, Number(values.work ?? PAR_WORK), values.keep);
