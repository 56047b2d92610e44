/**
 * Chooses the puzzles that suit a player. The choice depends only on the player's record, so asking
 * twice gives the same puzzle.
 * @module
 */
import { puzzleAt } from '../address';
import { GRADES, labelled, type Puzzle } from '../core/puzzle';
import { seeded } from '../core/random';
import type { GradedPuzzle } from '../core/solver';
import { backendOf } from '../games';
import type { GameName } from '../games/names';
import { type Listing, listingOf, LISTINGS, OUTGROWN_GRADES } from '../library/packs/packs';
import { type FirstTry, openSuggestion, type RatingRecord } from './first-tries';
import { levelAt, standingOf } from './rating';

/** Where puzzles come from when the packs have none left at a grade. */
export interface PuzzleSource {
  /** A new puzzle of about this grade. The same seed gives the same puzzle. */
  generate(grade: number, seed: string): Promise<GradedPuzzle>;
  /** Whether the player has a result on this puzzle, which may be older than their record. */
  isPlayed(key: string): Promise<boolean>;
}

/**
 * For this many rated puzzles, Easier caps the grade that is offered, and Harder puts a floor under
 * it.
 */
const ASKED_TRIES = 3;
/** A puzzle is to differ in board, goal and pack from this many before it. */
const RECENT_TRIES = 3;
/** How many seeds are tried for a puzzle that is new to the player. After that, one is repeated. */
const MAX_SEEDS = 8;

/** The player's level, unless they have just asked for another grade. A miss ends a request for a harder one. */
function gradeToOffer({ tries, asked }: RatingRecord): number {
  const standing = standingOf(tries);
  const { level, history } = standing;
  const since = history.filter(({ time }) => asked && time > asked.time);
  if (!asked || since.length >= ASKED_TRIES) return level;
  if (asked.grade <= levelAt(standing, asked.time)) return Math.min(level, asked.grade);
  return since.every(({ isWin }) => isWin) ? Math.max(level, asked.grade) : level;
}

/** The listed puzzles of a grade that the player has neither tried nor outgrown. */
function openListings(game: GameName, grade: number, tries: readonly FirstTry[]): Listing[] {
  const tried = new Set(tries.map(({ key }) => key));
  const outgrown = new Set(
    tries
      .filter(
        (each) => each.grade >= grade + OUTGROWN_GRADES && ['won', 'helped'].includes(each.outcome),
      )
      .map(({ key }) => listingOf(key)?.pack),
  );
  return LISTINGS.filter(
    ({ pack, puzzle, grade: own }) =>
      pack.game === game && own === grade && !tried.has(puzzle.key) && !outgrown.has(pack),
  );
}

/** A puzzle's board, its kind of goal and its pack, for comparing with another's. */
function traitsOf(puzzle: Puzzle): unknown[] {
  const backend = backendOf(puzzle);
  return [backend.boardQuery(puzzle), backend.goal(puzzle)?.kind, listingOf(puzzle.key)?.pack];
}

function lowest<T>(items: readonly T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

function lengthOf({ puzzle }: Listing): number {
  return puzzle.rules.movesToGoal(puzzle.start);
}

/**
 * At the lowest grade, puzzles differ mostly in length. The first is the shortest. Each later one is
 * about two moves longer than the last, or one shorter after a miss. Those with the usual goal come first.
 */
function nextInLength(listings: readonly Listing[], last?: FirstTry): Listing {
  const before = last && listingOf(last.key);
  const isMiss = last?.outcome === 'lost' || last?.outcome === 'helped';
  const wanted = before ? lengthOf(before) + (isMiss ? -1 : 2) : 0;
  const plain = listings.filter(({ puzzle }) => !backendOf(puzzle).goal(puzzle));
  return lowest(plain.length ? plain : listings, (each) => Math.abs(lengthOf(each) - wanted));
}

/** The puzzle that has least in common with the latest ones. */
function leastAlike(listings: readonly Listing[], tries: readonly FirstTry[]): Listing {
  const recent = tries
    .slice(-RECENT_TRIES)
    .flatMap(({ key }) => puzzleAt(key) ?? [])
    .map(traitsOf);
  const random = seeded(tries.at(-1)?.key ?? '');
  return lowest(listings, ({ puzzle }) => {
    const traits = traitsOf(puzzle);
    const shared = recent.flatMap((each) => each.filter((trait, at) => trait === traits[at]));
    return shared.length + random(1000) / 1000;
  });
}

async function generated(
  grade: number,
  tries: readonly FirstTry[],
  source: PuzzleSource,
): Promise<GradedPuzzle> {
  for (let seed = 1; ; seed++) {
    const made = await source.generate(grade, `${tries.at(-1)?.key} ${seed}`);
    const { key } = made.puzzle;
    const isKnown =
      listingOf(key) || tries.some((each) => each.key === key) || (await source.isPlayed(key));
    if (!isKnown || seed === MAX_SEEDS) return made;
  }
}

async function choose(
  game: GameName,
  record: RatingRecord,
  source: PuzzleSource,
): Promise<GradedPuzzle> {
  const { tries } = record;
  const suggested = openSuggestion(record);
  const waiting = suggested && puzzleAt(suggested.key);
  if (waiting) return { puzzle: waiting, grade: suggested.grade };
  const grade = gradeToOffer(record);
  const listings = openListings(game, grade, tries);
  if (!listings.length) return generated(grade, tries, source);
  return grade > GRADES.min ? leastAlike(listings, tries) : nextInLength(listings, tries.at(-1));
}

/**
 * The next `count` puzzles, all different, and each labelled with its grade. With `afterWins`, each
 * is chosen as if the earlier ones had been won. Otherwise the rating stays as it is now.
 */
export async function choosePuzzles(
  game: GameName,
  record: RatingRecord,
  source: PuzzleSource,
  count: number,
  afterWins: boolean = false,
): Promise<Puzzle[]> {
  const tries = [...record.tries];
  const puzzles: Puzzle[] = [];
  while (puzzles.length < count) {
    const { puzzle, grade } = await choose(game, { ...record, tries }, source);
    puzzles.push(labelled(puzzle, 'grade', grade));
    tries.push({ key: puzzle.key, grade, outcome: afterWins ? 'won' : 'unrated', time: Infinity });
  }
  return puzzles;
}
