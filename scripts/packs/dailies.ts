/**
 * Writes `data/daily-pars.json`: the pars of the daily peg puzzles, from the first day of the weekly
 * plan. The small puzzles of earlier days need no long search.
 * @module
 */
import { dateOf, dayOf } from '../../src/engine/core/dates';
import { countTurns, formatMoves } from '../../src/engine/core/line';
import { pegPuzzleOn, quickParLine } from '../../src/engine/games/pegs/generator/daily';
import type { PegPuzzle } from '../../src/engine/games/pegs/puzzle';
import { WEEKLY_PLAN_START } from '../../src/engine/library/daily/week';
import type { DailyParFile, ParEntry } from '../../src/engine/library/packs/schema';
import { readJson, writeJson } from './files';
import { type ParOptions, searchPar } from './pars';

const FILE = 'data/daily-pars.json';

/** The last date in the file. Before a release, move it to about a year ahead. */
const LAST_DATE = '2027-12-31';

/** The par that players see while a date is not in the file. */
function quickPar(puzzle: PegPuzzle): Partial<ParEntry> {
  const line = quickParLine(puzzle)?.line;
  return line ? { moves: formatMoves(line), par: countTurns(puzzle.rules, line) } : {};
}

/** Searches for the par of each date. */
export async function writeDailyPars(options: ParOptions): Promise<void> {
  const saved = readJson<DailyParFile>(FILE);
  const entries: DailyParFile = [];
  for (let day = dayOf(WEEKLY_PLAN_START); day <= dayOf(LAST_DATE); day++) {
    const date = dateOf(day);
    const puzzle = pegPuzzleOn(date);
    const before = saved.find((entry) => entry.date === date);
    const found = before
      ? searchPar(puzzle, before, options)
      : searchPar(puzzle, quickPar(puzzle), { ...options, keep: false });
    entries.push({ date, key: puzzle.key, ...found });
  }
  await writeJson(FILE, entries);
}
