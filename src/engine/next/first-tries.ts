/**
 * What a player's rating is made from: how their first try at each graded puzzle ended.
 * The rating itself is never saved, so two devices that merge their lists agree on it.
 * @module
 */
import type { Puzzle } from '../core/puzzle';
import { type BestScore, type Effort, isAided } from '../core/score';
import { listingOf } from '../library/packs/packs';
import { isGuided } from '../lessons/lessons';
import { currentOutcome, type Play } from '../play/play';

/**
 * How a first try ended. `helped` is a win that took help, a restart or many take-backs. `unrated`
 * means that the player pressed Harder, pressed Skip before moving, or finished with the coach on.
 */
export const TRY_OUTCOMES = ['won', 'helped', 'lost', 'unrated'] as const;

/** One of {@link TRY_OUTCOMES}. */
export type TryOutcome = (typeof TRY_OUTCOMES)[number];

/** A puzzle's key and grade, and a time in milliseconds since 1970. */
export interface GradedKey {
  key: string;
  grade: number;
  time: number;
}

/** A first try that is over. */
export interface FirstTry extends GradedKey {
  outcome: TryOutcome;
}

/** All that decides a player's level and next puzzle in one game. */
export interface RatingRecord {
  /** One for each puzzle, the oldest first. */
  tries: FirstTry[];
  /** The puzzle that was last suggested. It is suggested again until it is among `tries`. */
  suggested?: GradedKey;
  /** The grade that the player last asked for, with Easier or Harder. */
  asked?: { grade: number; time: number };
}

/** How many first tries a saved record keeps. */
export const MAX_FIRST_TRIES = 200;

/** A win may take back this many slips of the finger. More than that is trial and error. */
const MAX_SLIPS = 2;

const MIN_RATED_MOVES = 4;

/** A puzzle's grade: that of its listing, or else the one that it was generated at. */
export function gradeOf(puzzle: Puzzle): number | undefined {
  return isGuided(puzzle) ? undefined : (listingOf(puzzle.key)?.grade ?? puzzle.grade);
}

/** Whether a try moves the rating. A listed puzzle of very few moves is a warm-up, and tells nothing. */
export function isRated({ key, outcome }: FirstTry): boolean {
  const puzzle = listingOf(key)?.puzzle;
  const isWarmUp = puzzle && puzzle.rules.movesToGoal(puzzle.start) < MIN_RATED_MOVES;
  return outcome !== 'unrated' && !isWarmUp;
}

/** The saved suggestion, unless the player has since tried it or asked for another grade. */
export function openSuggestion({ tries, suggested, asked }: RatingRecord): GradedKey | undefined {
  if (!suggested || (asked && asked.time >= suggested.time)) return undefined;
  return tries.some(({ key }) => key === suggested.key) ? undefined : suggested;
}

function outcomeOfWin({ tries, takeBacks, sawHelp }: Effort): TryOutcome {
  return tries > 1 || sawHelp || takeBacks > MAX_SLIPS ? 'helped' : 'won';
}

/** How the first try ended, once the game is won or the player knows that it is lost. */
export function outcomeOfPlay(play: Play, isCoachOn: boolean): TryOutcome | undefined {
  const isWon = currentOutcome(play) === 'won';
  // A loss that was taken over from a replay is not the player's. A win that was counts as helped.
  if (!isWon && (play.current.copied || !play.screen.lostAt)) return undefined;
  if (isCoachOn) return 'unrated';
  return isWon ? outcomeOfWin(play.effort) : 'lost';
}

/** How the first try ended, as far as a best score tells. It serves for puzzles played before there was a rating. */
export function outcomeOfResult(best: BestScore): TryOutcome {
  if (!best.won) return 'lost';
  if (best.firstWin) return outcomeOfWin(best.firstWin);
  return isAided(best) ? 'helped' : 'won';
}

/** The tries in order of time, with only the earliest of each puzzle. */
export function earliestTries(tries: readonly FirstTry[]): FirstTry[] {
  const seen = new Set<string>();
  const label = ({ key, outcome }: FirstTry): string => `${key} ${outcome}`;
  return [...tries]
    .sort((a, b) => a.time - b.time || (label(a) < label(b) ? -1 : +(label(a) > label(b))))
    .filter(({ key }) => !seen.has(key) && seen.add(key));
}

function later<T extends { time: number }>(own?: T, other?: T): T | undefined {
  return !own || (other && other.time > own.time) ? other : own;
}

/** Both records as one. It is `own` itself if `other` adds nothing. */
export function mergeRatings(own: RatingRecord, other: RatingRecord): RatingRecord {
  const merged = {
    tries: earliestTries([...own.tries, ...other.tries]).slice(-MAX_FIRST_TRIES),
    suggested: later(own.suggested, other.suggested),
    asked: later(own.asked, other.asked),
  };
  const isSame =
    merged.suggested === own.suggested &&
    merged.asked === own.asked &&
    JSON.stringify(merged.tries) === JSON.stringify(own.tries);
  return isSame ? own : merged;
}
