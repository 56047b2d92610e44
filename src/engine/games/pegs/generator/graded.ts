/**
 * Makes a peg puzzle of a given grade, measured as the packs are.
 * @module
 */
import { pick, seeded } from '../../../core/random';
import type { GradedPuzzle } from '../../../core/solver';
import { boardNamed, type BoardName } from '../board/named';
import { pegPuzzle, type PegPuzzle } from '../puzzle';
import { MIN_JUMPS, playBackwards } from './candidates';
import { measureDifficulty, pegGrade } from './difficulty';

/** Boards that fit a phone. The small ones have no room for a hard puzzle. */
const SMALL_BOARDS: BoardName[] = ['triangle', 'triangle21', 'rectangle', 'trapezium', 'rhombus'];
const LARGE_BOARDS: BoardName[] = ['english', 'french', 'square6', 'square7', 'heart', 'hexagon'];
const HIGHEST_SMALL_GRADE = 4;
/** From this grade on, every puzzle names the hole to finish on. Below it, one in three does. */
const ALWAYS_FINISH = 9;

/** The usual number of jumps at each grade, from 1. */
const JUMPS = [4, 7, 9, 11, 13, 15, 18, 21, 24, 27];

/** How many positions the simulated player may look at: in one puzzle, and in all candidates together. */
const MAX_WORK = 300_000;
const MAX_TOTAL_WORK = 3_000_000;
const MAX_DRAWS = 300;

/** A puzzle's grade, if the simulated player wins it. */
export function measurePegGrade(puzzle: PegPuzzle): number | undefined {
  const { line, effort } = measureDifficulty(puzzle, MAX_WORK);
  return line?.length ? pegGrade(effort) : undefined;
}

/** A puzzle of this grade that can be won, or else the nearest one that was found. */
export function gradedPegs(wanted: number, seed: string): GradedPuzzle<PegPuzzle> {
  const random = seeded(`graded ${wanted} ${seed}`);
  const boards = wanted > HIGHEST_SMALL_GRADE ? LARGE_BOARDS : [...SMALL_BOARDS, ...LARGE_BOARDS];
  let best: GradedPuzzle<PegPuzzle> | undefined;
  for (let draws = 0, work = 0; !best || (draws < MAX_DRAWS && work < MAX_TOTAL_WORK); draws++) {
    const board = boardNamed(pick(random, boards));
    const last = [random(board.holes.length) + 1];
    const length = JUMPS[wanted - 1] - 1 + random(3);
    const { start, jumps } = playBackwards(board, last, length, random);
    if (jumps < Math.max(MIN_JUMPS, 0.7 * length)) continue;
    const hasFinish = wanted >= ALWAYS_FINISH || (wanted > 1 && !random(3));
    const puzzle = pegPuzzle(board, start, hasFinish ? last : []);
    // One trial is enough to drop most candidates that are no harder than one that was too easy.
    const trial = measureDifficulty(puzzle, MAX_WORK, 1);
    work += trial.work;
    if (best && pegGrade(trial.effort) <= Math.min(best.grade, wanted - 1)) continue;
    const difficulty = measureDifficulty(puzzle, MAX_WORK);
    work += difficulty.work;
    const grade = pegGrade(difficulty.effort);
    if (!difficulty.line) continue;
    if (!best || Math.abs(grade - wanted) < Math.abs(best.grade - wanted)) best = { puzzle, grade };
    if (grade === wanted) break;
  }
  return best;
}
