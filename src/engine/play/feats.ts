/**
 * What is worth saying about a finished game. It needs only the game and what the device knows of
 * the player, so a page finds the same feats with no connection.
 * @module
 */
import { continuesTurn } from '../core/line';
import { isAided, isBetter, type Score } from '../core/score';
import { currentOutcome, type EarlierTry, movesMade, type Play } from './play';
import { scoreOf } from './score';
import { packTry, unpackTry } from './tries';

/** One true thing to say. Its words are the message `feat.KIND`. */
export interface Feat {
  kind: (typeof GREAT_FEATS)[number] | 'persisted' | 'chain' | 'helped' | 'progress' | 'close';
  count?: number;
  /** For a personal best: the count that was beaten. */
  before?: number;
}

/** The feats that make a win a great one. */
const GREAT_FEATS = [
  'level',
  'longestStreak',
  'streak',
  'fewerTurns',
  'fewerLeft',
  'unaided',
  'longGame',
] as const;

/**
 * How strongly to celebrate a win. It is `great` if it has a great feat, such as a longer streak.
 * Otherwise it is `quiet` if it was helped, copied, guided or very short.
 */
export type Moment = 'quiet' | 'good' | 'great';

/** What is known of the player besides this game. */
export interface FeatContext {
  /** Their best result on this puzzle. It may be this game's own. */
  best?: Score;
  /** The streak that this daily puzzle is part of. */
  streak?: { days: number; isLongest: boolean };
  /** The level that this win raised them to. */
  newLevel?: number;
}

const MAX_FEATS = 2;
const MIN_CHAIN = 3;
const MAX_MOVES_OF_SHORT_GAME = 2;
const MIN_MOVES_OF_LONG_GAME = 20;

/** For each move on the board, its place in its turn. The jumps of 33-31-23 are 1 and 2. */
export function chainLengths(play: Play): number[] {
  const moves = movesMade(play);
  let length = 0;
  return moves.map(
    (_, at) => (length = continuesTurn(play.puzzle.rules, moves, at) ? length + 1 : 1),
  );
}

/**
 * The best score among the finished earlier tries, and the finished lines that the player backed
 * out of.
 */
function bestBefore(play: Play): Score | undefined {
  const { puzzle, current, earlier } = play;
  const lines = [{ ...packTry(current), moves: '' }, ...earlier].flatMap((each): EarlierTry[] =>
    [each.moves, ...(each.variations ?? [])].map((moves) => ({ ...each, moves, cursor: 0 })),
  );
  let best: Score | undefined;
  for (const each of lines.filter(({ moves, copied }) => moves && !copied)) {
    const other = unpackTry(puzzle, each);
    const ended = { ...play, current: { ...other, cursor: other.line.moves.length } };
    if (currentOutcome(ended) === 'playing') continue;
    const score = scoreOf(ended);
    if (!best || isBetter(score, best)) best = score;
  }
  return best;
}

/**
 * How this game beats the stored tries. There is no such feat if the saved best score, whose try
 * may have been dropped, is better still.
 */
function improvement(play: Play, score: Score, best?: Score): Feat | undefined {
  const before = bestBefore(play);
  if (!before || !isBetter(score, before) || (best && isBetter(best, score))) return undefined;
  if (!score.won)
    return score.left < before.left
      ? { kind: 'fewerLeft', count: score.left, before: before.left }
      : undefined;
  if (isAided(score)) return undefined;
  const { tries } = play.effort;
  if (!before.won) return tries > 1 ? { kind: 'persisted', count: tries } : undefined;
  if (isAided(before)) return { kind: 'unaided' };
  return score.turns < before.turns
    ? { kind: 'fewerTurns', count: score.turns, before: before.turns }
    : undefined;
}

/** How far a lost game got. */
function progressOf({ puzzle: { rules, start }, current }: Play): Feat {
  const share = current.cursor / rules.movesToGoal(start);
  return share < 1 ? { kind: 'progress', count: Math.round(100 * share) } : { kind: 'close' };
}

/** The feats of a finished game, the greatest first. A loss has exactly one, which encourages. */
export function featsOf(play: Play, { best, streak, newLevel }: FeatContext = {}): Feat[] {
  const { cursor, copied } = play.current;
  if (currentOutcome(play) === 'playing' || !cursor || copied) return [];
  const score = scoreOf(play);
  const improved = improvement(play, score, best);
  if (!score.won) return [improved ?? progressOf(play)];

  const isOwnWork = !score.helped && !play.lesson?.isGuided;
  const chain = Math.max(...chainLengths(play));
  const feats: Feat[] = [];
  if (newLevel) feats.push({ kind: 'level', count: newLevel });
  if (streak && streak.days > 1)
    feats.push({ kind: streak.isLongest ? 'longestStreak' : 'streak', count: streak.days });
  if (improved) feats.push(improved);
  if (isOwnWork && cursor >= MIN_MOVES_OF_LONG_GAME) feats.push({ kind: 'longGame' });
  if (isOwnWork && chain >= MIN_CHAIN) feats.push({ kind: 'chain', count: chain });
  if (score.helped && !(best?.won && !best.helped)) feats.push({ kind: 'helped' });
  return feats.slice(0, MAX_FEATS);
}

/** How much to make of a won game with these feats. */
export function momentOf(play: Play, feats: readonly Feat[]): Moment {
  if (feats.some(({ kind }) => GREAT_FEATS.some((great) => great === kind))) return 'great';
  const { cursor, copied, helped } = play.current;
  const isSlight = copied || helped || play.lesson?.isGuided || cursor <= MAX_MOVES_OF_SHORT_GAME;
  return isSlight ? 'quiet' : 'good';
}
