/**
 * Writes `data/pair-pars.json`: on the small boards, the par of each puzzle that starts with one
 * empty hole, and ends on a given hole or anywhere.
 * @module
 */
import { countTurns, formatMoves } from '../../src/engine/core/line';
import type { Move } from '../../src/engine/core/rules';
import { type Board, withVacancy } from '../../src/engine/games/pegs/board/board';
import { BOARDS } from '../../src/engine/games/pegs/board/named';
import { pegPuzzle, type PegPuzzle } from '../../src/engine/games/pegs/puzzle';
import { pairGroups } from '../../src/engine/games/pegs/solver/pairs';
import { LISTINGS, type Solved, solved } from '../../src/engine/library/packs/packs';
import type { PairParFile, ParEntry } from '../../src/engine/library/packs/schema';
import { imageKey, parSourceOf } from '../../src/engine/library/pars';
import { parLine } from '../../src/solving/par';
import { readJson, writeJson } from './files';
import { findWin, type ParOptions, searchPar } from './pars';

const FILE = 'data/pair-pars.json';

/**
 * The boards whose pairs get a par. The others have about 800 such puzzles between them, and many of
 * those take minutes each.
 */
const SMALL_BOARDS = BOARDS.filter(
  ({ name, board }) => board.holes.length <= 37 && name !== 'english-diagonal',
);

/**
 * A board's pairs, and then its starts with a free finish. It has one puzzle for each set of
 * rotations and mirror images that no pack has. Some cannot be won.
 */
function puzzlesOn(board: Board): PegPuzzle[] {
  const pairs = pairGroups(board).flat();
  const all = [
    ...pairs.map(([start, finish]) => pegPuzzle(board, withVacancy(board, start), [finish])),
    ...pairs.map(([start]) => pegPuzzle(board, withVacancy(board, start))),
  ];
  const seen = new Set(LISTINGS.map(({ puzzle }) => imageKey(puzzle)));
  const puzzles: PegPuzzle[] = [];
  for (const puzzle of all) {
    const image = imageKey(puzzle);
    if (!seen.has(image)) puzzles.push(puzzle);
    seen.add(image);
  }
  return puzzles;
}

/** The shortest of the par lines of `others` that wins `puzzle` too, if it beats `par`. */
function borrowedLine(
  puzzle: PegPuzzle,
  others: readonly Solved[],
  par: number = Infinity,
): readonly Move[] | undefined {
  const turnsOf = (line: readonly Move[]): number => countTurns(puzzle.rules, line);
  return others
    .map((other) => parLine(puzzle, puzzle.start, 0, other))
    .filter((line) => line !== undefined)
    .sort((a, b) => turnsOf(a) - turnsOf(b))
    .find((line) => turnsOf(line) < par);
}

/** A puzzle's par, unless it cannot be won. `others` are the solved puzzles of its board. */
function parOf(
  puzzle: PegPuzzle,
  saved: ParEntry | undefined,
  others: readonly Solved[],
  options: ParOptions,
): ParEntry | undefined {
  const line = borrowedLine(puzzle, others, saved?.par) ?? (saved ? undefined : findWin(puzzle));
  const entry = line
    ? searchPar(puzzle, { ...saved, moves: formatMoves(line) }, { ...options, keep: false })
    : saved && searchPar(puzzle, saved, options);
  // No line to one hole can be shorter than the shortest line to any hole.
  const free = parSourceOf(pegPuzzle(puzzle.board, puzzle.start))?.par;
  const isSettled = puzzle.goal.kind !== 'anywhere' && free?.proved && free.turns === entry?.par;
  return entry && isSettled ? { ...entry, proved: true } : entry;
}

/** Searches for each par, and writes the file. */
export async function writePairPars(options: ParOptions): Promise<void> {
  const saved = new Map(readJson<PairParFile>(FILE).map((entry) => [entry.key, entry]));
  const entries: PairParFile = [];
  for (const { board } of SMALL_BOARDS) {
    const others: Solved[] = LISTINGS.filter(({ puzzle }) =>
      puzzle.key.startsWith(`pegs?${board.id}&empty=`),
    );
    for (const puzzle of puzzlesOn(board)) {
      const entry = parOf(puzzle, saved.get(puzzle.key), others, options);
      if (!entry) continue;
      entries.push({ key: puzzle.key, ...entry });
      others.push(solved(puzzle, entry));
    }
  }
  await writeJson(FILE, entries);
}
