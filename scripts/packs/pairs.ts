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
import type { PairParFile } from '../../src/engine/library/packs/schema';
import { imageKey } from '../../src/engine/library/pars';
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

/** A board's pairs that no pack has, one for each set of rotations and mirror images. Some are lost. */
function puzzlesOn(board: Board): PegPuzzle[] {
  const seen = new Set(LISTINGS.map(({ puzzle }) => imageKey(puzzle)));
  return pairGroups(board)
    .flat()
    .map(([start, finish]) => pegPuzzle(board, withVacancy(board, start), [finish]))
    .filter((puzzle) => !seen.has(imageKey(puzzle)) && seen.add(imageKey(puzzle)));
}

/** Searches for the par of each pair. */
export async function writePairPars(options: ParOptions): Promise<void> {
  const saved = readJson<PairParFile>(FILE);
  const entries: PairParFile = [];
  for (const { board } of SMALL_BOARDS) {
    for (const puzzle of puzzlesOn(board)) {
      // If a pack has this start with a free finish, and its par line ends on this hole, begin with it.
      const line = parLine(puzzle, puzzle.start) ?? findWin(puzzle);
      if (!line) continue;
      const before = saved.find(({ key }) => key === puzzle.key) ?? { moves: formatMoves(line) };
      entries.push({ key: puzzle.key, ...searchPar(puzzle, before, options) });
    }
  }
  await writeJson(FILE, entries);
}
