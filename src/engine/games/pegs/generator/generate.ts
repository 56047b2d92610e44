/**
 * Makes peg puzzles of a measured level, on any board and for any goal.
 * @module
 */
import type { Level } from '../../../core/puzzle';
import { seeded } from '../../../core/random';
import { ok, refuse, type Result } from '../../../core/result';
import { sampleInBand, type Band } from '../../../core/sampling';
import { namedBoard, ORIGINAL_BOARDS } from '../board/named';
import { pegPuzzle, type PegPuzzle } from '../puzzle';
import { candidateStart, chanceOfWinning, MIN_JUMPS, type Candidate } from './candidates';

const BANDS: Record<Level, Band> = { easy: [0.25, 0.6], medium: [0.04, 0.08], hard: [0, 0.002] };

/** How many random games measure a candidate. Rarer wins need more games to be told apart. */
const TRIAL_GAMES: Record<Level, number> = { easy: 150, medium: 400, hard: 500 };

const MAX_DRAWS = 4000;

/** A puzzle that can be won, with the board and goal of `like`. */
export function generatePegs(like: PegPuzzle, level: Level, seed: string): Result<PegPuzzle> {
  const { board, goal, rules } = like;
  const name =
    goal.kind === 'anywhere' && ORIGINAL_BOARDS.find((each) => each === namedBoard(board)?.name);
  const random = seeded(`${name || rules.id} ${level} ${seed}`);
  let longest: Candidate | undefined;
  const sampled = sampleInBand(BANDS[level], { draws: MAX_DRAWS }, () => {
    const candidate = candidateStart(like, level, random);
    if (candidate.jumps >= MIN_JUMPS && candidate.jumps > (longest?.jumps ?? 0))
      longest = candidate;
    if (candidate.isShort) return undefined;
    return {
      value: candidate.start,
      chance: chanceOfWinning(like, candidate, TRIAL_GAMES[level], random),
    };
  });
  // A cramped board gets the largest puzzle that was found to fit.
  const start = sampled ?? longest?.start;
  if (start) return ok(pegPuzzle(board, start, goal.holes));
  return refuse({
    kind: goal.kind === 'anywhere' ? 'generator.noRoom' : 'generator.noRoomForGoal',
  });
}
