/**
 * An Elo rating on the scale of the puzzles' grades. Its whole part is the player's level: a player
 * rated 4.5 is at level 4, and is expected to win three in four first tries at grade 4.
 * @module
 */
import { GRADES } from '../core/puzzle';
import { type FirstTry, isRated } from './first-tries';

/** The odds of a win at a player's own level. */
const TARGET_ODDS = 3;

/** Elo's K factor, in grades. It starts high enough for each win to add a level, and falls with each miss. */
const FIRST_K = 4;
const LOWEST_K = 0.5;

/** A miss costs at most one level. While K is high, it would otherwise undo the last two wins. */
const GREATEST_FALL = 1;

const HIGHEST_RATING = GRADES.max + 0.99;

interface Rating {
  value: number;
  /** The misses so far, each weighted by how likely a win was. Losing a far harder puzzle adds little. */
  misses: number;
}

/** Where a player stands in one game. */
export interface Standing {
  /** From 1 to 10: the grade at which they win about three first tries in four. */
  level: number;
  /** The exact rating: 4.3 is level 4, and 30% of the way to level 5. */
  rating: number;
  /** The rating after each rated first try, the oldest first. It is empty for a newcomer. */
  history: { time: number; rating: number; isWin: boolean }[];
  /** How many wins in a row, at their level, lead to the next one. The top level has none. */
  winsToNext?: number;
}

function rate({ value, misses }: Rating, grade: number, isWin: boolean): Rating {
  const odds = TARGET_ODDS * Math.exp(value - (grade + 0.5));
  const expected = odds / (1 + odds);
  const missed = misses + (isWin ? 0 : expected);
  const k = Math.max(LOWEST_K, FIRST_K / (1 + missed));
  const moved = value + Math.max(-GREATEST_FALL, k * (+isWin - expected));
  return { value: Math.min(HIGHEST_RATING, Math.max(GRADES.min, moved)), misses: missed };
}

function winsToNext(rating: Rating, level: number): number {
  return rating.value >= level + 1 ? 0 : 1 + winsToNext(rate(rating, level, true), level);
}

/** Where these first tries leave a player. The oldest must come first. */
export function standingOf(tries: readonly FirstTry[]): Standing {
  let rating: Rating = { value: GRADES.min, misses: 0 };
  const history = tries.filter(isRated).map(({ grade, outcome, time }) => {
    const isWin = outcome === 'won';
    rating = rate(rating, grade, isWin);
    return { time, rating: rating.value, isWin };
  });
  const level = Math.floor(rating.value);
  return {
    level,
    rating: rating.value,
    history,
    winsToNext: level < GRADES.max ? winsToNext(rating, level) : undefined,
  };
}

/** The level that the player had at a time, in milliseconds since 1970. */
export function levelAt({ history }: Standing, time: number): number {
  return Math.floor(history.findLast((each) => each.time <= time)?.rating ?? GRADES.min);
}
