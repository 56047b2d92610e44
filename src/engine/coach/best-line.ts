/**
 * The line to lead someone through from a puzzle's start: a win with the classic finish if there is
 * one, or else any win, or else the moves that leave the fewest pieces.
 * @module
 */
import type { Analysis, Depth, Verdict } from '../core/analysis';
import type { Puzzle } from '../core/puzzle';
import { backendOf } from '../games';

/** What is known about the best line. */
export interface BestLine extends Analysis {
  /** Whether the classic finish can be reached. It is missing if the puzzle has no such finish. */
  centre?: Verdict;
}

/** Finds the best line. `analyse` answers for the start of the puzzle that it is given. */
export async function findBestLine(
  puzzle: Puzzle,
  analyse: (puzzle: Puzzle, depth: Depth) => Promise<Analysis>,
): Promise<BestLine> {
  const centred = backendOf(puzzle).withCentreGoal?.(puzzle);
  const [anywhere, centre] = await Promise.all([
    analyse(puzzle, 'full'),
    centred && analyse(centred, 'verdict'),
  ]);
  if (centre?.verdict === 'winnable') return { ...centre, settled: true, centre: 'winnable' };
  const isCentreOpen = anywhere.verdict === 'winnable' && centre?.verdict === 'unknown';
  return { ...anywhere, settled: anywhere.settled && !isCentreOpen, centre: centre?.verdict };
}
