/**
 * The long search for a par. Its budgets count work, not time, so that every machine finds the
 * same line.
 * @module
 */
import type { Budget, Shortest } from '../../src/engine/core/analysis';
import { countTurns, formatMoves, parseLine } from '../../src/engine/core/line';
import { addressOf } from '../../src/engine/core/puzzle';
import { unwrap } from '../../src/engine/core/result';
import type { Move } from '../../src/engine/core/rules';
import { PAR_EDITION } from '../../src/engine/core/score';
import { finishOf } from '../../src/engine/games/pegs/goal';
import type { PegPuzzle } from '../../src/engine/games/pegs/puzzle';
import { solverBothWays } from '../../src/engine/games/pegs/reverse';
import { pegSolver } from '../../src/engine/games/pegs/solver';
import { fewestTurns } from '../../src/engine/games/pegs/solver/exact';
import { searchProblemOf } from '../../src/engine/games/pegs/solver/search-problem';
import { workCounter } from '../../src/engine/games/pegs/solver/work';
import { MAX_PAR, type ParEntry } from '../../src/engine/library/packs/schema';

const SOLVE_WORK = 200_000_000;
/** A first search, which gives the exact search a short line to beat. */
const QUICK_WORK = 5_000_000;
/** As much as a fast machine does in the 15 seconds of `think=long`. */
const PAGE_WORK = 300_000_000;
/** The exact search's budget, unless `--work` sets another. */
export const EXACT_WORK = 70_000_000;
/** This many positions take up to 8 GB. */
const MAX_POSITIONS = 150_000_000;

/** Which pars are searched for, and for how long. By default, those that are not proved yet are. */
export interface ParOptions {
  /** Only the pars of new puzzles are. */
  keep?: boolean;
  /** Proved pars are proved again. */
  again?: boolean;
  /** The exact search's budget. */
  work: number;
}

const upTo =
  (limit: number): Budget =>
  (work) =>
    work > limit;

/** The solver with an exact search that may use far more memory than a page's. */
const exactSolver = solverBothWays({
  ...pegSolver,
  shorten: ({ board, goal }, position, line, _landed, spent) =>
    fewestTurns(
      searchProblemOf(board, position, finishOf(goal)),
      line,
      workCounter(spent),
      MAX_POSITIONS,
    ),
});

/** Any win, or nothing if the puzzle is proved lost. Throws if the search cannot tell. */
export function findWin(puzzle: PegPuzzle): readonly Move[] | undefined {
  const search = { depth: 'verdict', spent: upTo(SOLVE_WORK) } as const;
  const { verdict, line } = pegSolver.solve(puzzle, puzzle.start, search);
  if (verdict === 'unknown') throw new Error(`${addressOf(puzzle)} is undecided`);
  return verdict === 'winnable' ? line : undefined;
}

/** A line that is proved shortest, or else one that the pages' own search cannot beat. */
function bestLine(puzzle: PegPuzzle, known: readonly Move[], exactWork: number): Shortest {
  const { start, rules } = puzzle;
  const asPages = (line: readonly Move[], work: number): Shortest =>
    pegSolver.shorten(puzzle, start, line, 0, upTo(work));
  let best = asPages(known, QUICK_WORK);
  for (let before = Infinity; !best.proved && countTurns(rules, best.line) < before;) {
    best = exactSolver.shorten(puzzle, start, best.line, 0, upTo(exactWork));
    before = countTurns(rules, best.line);
    if (!best.proved) best = asPages(best.line, PAGE_WORK);
  }
  return best;
}

/**
 * The pars of the earlier editions, unless they are all `par`. `saved` is the entry before this
 * search. A puzzle that had no par gets `MAX_PAR` for those editions, so its old wins without
 * help keep three stars.
 */
function earlierPars(par: number, saved: Partial<ParEntry>): ParEntry['earlier'] {
  if (par === saved.par && !saved.earlier) return undefined;
  const editions = Array.from({ length: PAR_EDITION - 1 }, (_, index) => index + 1);
  const pars = editions.map((edition) => [
    edition,
    saved.earlier?.[edition] ?? saved.par ?? MAX_PAR,
  ]);
  return Object.fromEntries(pars);
}

/** The par of a puzzle. The search goes on from the line of its `saved` entry, so a par never rises. */
export function searchPar(
  puzzle: PegPuzzle,
  saved: Partial<ParEntry>,
  { keep, again, work }: ParOptions,
): ParEntry {
  const { rules, start } = puzzle;
  const { moves, earlier } = saved;
  if (moves && saved.par && (keep || (saved.proved && !again)))
    return { moves, par: saved.par, proved: saved.proved, earlier };
  const known = moves ? unwrap(parseLine(rules, start, moves)).moves : findWin(puzzle);
  if (!known) throw new Error(`${addressOf(puzzle)} is lost`);
  const { line, proved } = bestLine(puzzle, known, work);
  const par = countTurns(rules, line);
  console.log(`${addressOf(puzzle)}: ${par}, ${proved ? 'proved' : 'best found'}`);
  return { moves: formatMoves(line), par, proved, earlier: earlierPars(par, saved) };
}
