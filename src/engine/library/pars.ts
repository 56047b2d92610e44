/**
 * Looks up a puzzle's stored par, in the packs or in the tables of starts and finishes. The par is
 * the same whichever link opened the puzzle.
 * @module
 */
import { parse } from 'valibot';
import data from '../../../data/pair-pars.json';
import { puzzleWithKey } from '../address';
import { canonicalForm, type Puzzle } from '../core/puzzle';
import { backendOf } from '../games';
import { isGuided } from '../lessons/lessons';
import { listingOf, LISTINGS, type Solved, solved } from './packs/packs';
import { PairParFile } from './packs/schema';

/** A key that a puzzle shares with all of its rotations and mirror images. */
export function imageKey(puzzle: Puzzle): string {
  const board = backendOf(puzzle).boardQuery(puzzle);
  return [puzzle.game, board, puzzle.rules.fills, canonicalForm(puzzle)].join(' ');
}

const PAIR_ENTRIES = parse(PairParFile, data);

/** The part of a key before `&empty=`. For example, `pegs?BOARD&empty=1` gives `pegs?BOARD`. */
const boardOf = (key: string): string => key.split('&empty=')[0];

const PAIR_BOARDS = new Set(PAIR_ENTRIES.map(({ key }) => boardOf(key)));

function byImage(all: readonly Solved[]): Map<string, Solved> {
  return new Map(all.map((each) => [imageKey(each.puzzle), each]));
}

// These are filled when first needed. Filling them all would add 60 ms to the server's startup.
let listedByImage: Map<string, Solved> | undefined;
const pairsByBoard = new Map<string, Map<string, Solved>>();

/** The entries of `pair-pars.json` for the puzzle's board, if there are any, by {@link imageKey}. */
function pairsOnBoardOf({ key }: Puzzle): Map<string, Solved> | undefined {
  const board = boardOf(key);
  if (PAIR_BOARDS.has(board) && !pairsByBoard.has(board)) {
    const entries = PAIR_ENTRIES.filter((entry) => boardOf(entry.key) === board);
    pairsByBoard.set(board, byImage(entries.map((each) => solved(puzzleWithKey(each.key), each))));
  }
  return pairsByBoard.get(board);
}

/** The solved puzzle that gives `puzzle` its par: itself, or a rotation or mirror image of it. */
export function parSourceOf(puzzle: Puzzle): Solved | undefined {
  // A guided step has no par, since its plan need not be the shortest.
  if (isGuided(puzzle)) return undefined;
  const own = listingOf(puzzle.key);
  if (own) return own.par && own;
  listedByImage ??= byImage(LISTINGS.filter(({ par }) => par));
  const image = imageKey(puzzle);
  return listedByImage.get(image) ?? pairsOnBoardOf(puzzle)?.get(image);
}
