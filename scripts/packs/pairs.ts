/**
 * Writes `data/pair-pars.json`: on the small boards, the par of each puzzle that starts with one
 * empty hole and ends on a given hole.
 * @module
 */
import { formatMoves } from '../../src/engine/core/line';
import { type Board, withVacancy } from '../../src/engine/games/pegs/board/board';
import { BOARDS } from '../../src/engine/games/pegs/board/named';
import { pegPuzzle, type PegPuzzle } from '../../src/engine/games/pegs/puzzle';
import { pairGroups } from '../../src/engine/games/pegs/solver/pairs';
import { LISTINGS } from '../../src/engine/library/packs/packs';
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
 * A board's pairs that no pack has, one for each set of rotations and mirror images. Some cannot be
 * won.
 */
function puzzlesOn(board: Board): PegPuzzle[] {
  const seen = new Set(LISTINGS.map(({ puzzle }) => imageKey(puzzle)));
  const puzzles: PegPuzzle[] = [];
  for (const [start, finish] of pairGroups(board).flat()) {
    const puzzle = pegPuzzle(board, withVacancy(board, start), [finish]);
    const image = imageKey(puzzle);
    if (!seen.has(image)) puzzles.push(puzzle);
    seen.add(image);
  }
  return puzzles;
}

/** The par of a pair, unless it cannot be won. It uses a pack's par for the same start. */
function parOf(
  puzzle: PegPuzzle,
  saved: ParEntry | undefined,
  options: ParOptions,
): ParEntry | undefined {
  const free = parSourceOf(pegPuzzle(puzzle.board, puzzle.start));
  const isFreeShorter = free?.par && free.par.turns < (saved?.par ?? Infinity);
  // The line of the free finish serves only if it ends on this pair's hole.
  const freeLine = isFreeShorter ? parLine(puzzle, puzzle.start, 0, free) : undefined;
  const line = freeLine ?? (saved ? undefined : findWin(puzzle));
  const entry = line
    ? searchPar(puzzle, { ...saved, moves: formatMoves(line) }, { ...options, keep: false })
    : saved && searchPar(puzzle, saved, options);
  // No line to one hole can be shorter than the shortest to any hole.
  const meetsFree = free?.par?.proved && free.par.turns === entry?.par;
  return entry && meetsFree ? { ...entry, proved: true } : entry;
}

/** Searches for the par of each pair, and writes the file. */
export async function writePairPars(options: ParOptions): Promise<void> {
  const saved = new Map(readJson<PairParFile>(FILE).map((entry) => [entry.key, entry]));
  const entries: PairParFile = [];
  for (const puzzle of SMALL_BOARDS.flatMap(({ board }) => puzzlesOn(board))) {
    const entry = parOf(puzzle, saved.get(puzzle.key), options);
    if (entry) entries.push({ key: puzzle.key, ...entry });
  }
  await writeJson(FILE, entries);
}
