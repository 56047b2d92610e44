/**
 * The packs of listed puzzles, and where a player goes on in them.
 * @module
 */
import { parse } from 'valibot';
import data from '../../../../data/packs.json';
import { puzzleAt } from '../../address';
import { parseLine } from '../../core/line';
import type { Puzzle } from '../../core/puzzle';
import { unwrap } from '../../core/result';
import type { Move } from '../../core/rules';
import type { Par, Score } from '../../core/score';
import { type GameName, HOME_GAME } from '../../games/names';
import type { Progress } from '../../progress';
import { type PackEntry, PackFile, type PackId, type ParEntry, type Picture } from './schema';

/** Puzzles with one idea, easiest first. */
export interface Pack {
  id: PackId;
  game: GameName;
  listings: readonly Listing[];
}

/** A puzzle that was solved ahead of time. */
export interface Solved {
  puzzle: Puzzle;
  par?: Par;
  /** A winning line. Where there is a par, it makes par. */
  readonly line: readonly Move[];
}

/** A puzzle in its pack. */
export interface Listing extends Solved {
  id: string;
  pack: Pack;
  /** Its place in the pack, from 1. */
  number: number;
  picture?: Picture;
  /** The letter or digit that the pegs show. */
  sign?: string;
  /** From 1 to 10. */
  grade: number;
}

/** A puzzle with its entry from a data file. The line is read only when it is asked for. */
export function solved(puzzle: Puzzle, { moves, par, proved = false, earlier }: ParEntry): Solved {
  return {
    puzzle,
    par: par === undefined ? undefined : { turns: par, proved, ...(earlier && { earlier }) },
    get line() {
      return unwrap(parseLine(puzzle.rules, puzzle.start, moves)).moves;
    },
  };
}

function listing(pack: Pack, number: number, entry: PackEntry): Listing {
  const { id, address, picture, sign, grade } = entry;
  const puzzle = puzzleAt(address);
  if (!puzzle) throw new Error(`The packs hold an address that is no puzzle: ${address}`);
  return Object.assign(solved(puzzle, entry), { id, pack, number, picture, sign, grade });
}

/** Every pack, in the order in which they are shown. */
export const PACKS: readonly Pack[] = parse(PackFile, data).map(({ id, puzzles }) => {
  const pack: Pack = { id, game: HOME_GAME, listings: [] };
  pack.listings = puzzles.map((entry, index) => listing(pack, index + 1, entry));
  pack.game = pack.listings[0].puzzle.game;
  return pack;
});

/** Every listed puzzle, pack by pack. */
export const LISTINGS: readonly Listing[] = PACKS.flatMap((pack) => pack.listings);

const BY_KEY = new Map(LISTINGS.map((each) => [each.puzzle.key, each]));

/** The listing of the puzzle with this key, if it is in a pack. */
export function listingOf(key: string): Listing | undefined {
  return BY_KEY.get(key);
}

/** A win leaves behind the puzzles of its pack that are at least this many grades lower. */
export const OUTGROWN_GRADES = 2;

/** The first of a pack's puzzles that is neither won nor outgrown. */
export function firstUnsolved(
  listings: readonly Listing[],
  results: ReadonlyMap<string, Score>,
): Listing | undefined {
  const isWon = ({ puzzle }: Listing): boolean => !!results.get(puzzle.key)?.won;
  const highest = Math.max(0, ...listings.filter(isWon).map(({ grade }) => grade));
  return listings.find((each) => !isWon(each) && each.grade > highest - OUTGROWN_GRADES);
}

/** The first puzzle after this one in its pack that is not yet won. */
export async function nextListing(
  puzzle: Puzzle,
  progress: Progress,
): Promise<Listing | undefined> {
  const at = listingOf(puzzle.key);
  // Results are read one at a time: the first candidate nearly always serves, and a player may have many.
  for (const each of at?.pack.listings.slice(at.number) ?? [])
    if (!(await progress.results.best(each.puzzle.key))?.won) return each;
  return undefined;
}
