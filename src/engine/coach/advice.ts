/**
 * What the coach has to say about a position and its selected piece, in any game.
 * @module
 */
import type { Analysis, Depth, Verdict } from '../core/analysis';
import { movesFrom, type Position } from '../core/rules';
import type { Puzzle } from '../core/puzzle';
import { unwrap } from '../core/result';

/** Analyses a position of one puzzle, within a time limit that all calls share. */
export type Analyse = (position: Position, depth: Depth) => Promise<Analysis>;

/** Gives the analysis of a position of one puzzle, if it is known without a search. */
export type CachedAnalysis = (position: Position, depth: Depth) => Analysis | undefined;

/** What the coach has to say about a position and its selected piece. */
export interface CoachAdvice {
  /** Missing while the verdict is pending. */
  analysis?: Analysis;
  /** In a winnable position, the verdict after each move of the selected piece, by target cell. */
  targets: ReadonlyMap<number, Verdict>;
  /** A search would add to this. */
  pending: boolean;
}

/** Where each move of the selected piece leads. Only a winnable position has moves to advise on. */
function selectedMoves(
  { rules }: Puzzle,
  position: Position,
  selected: number,
  analysis?: Analysis,
): { to: number; next: Position }[] {
  if (analysis?.verdict !== 'winnable') return [];
  return movesFrom(rules, position, selected).map((move) => ({
    to: move.to,
    next: unwrap(rules.apply(position, move)),
  }));
}

/** The advice as far as it is known without a search. */
export function cachedAdvice(
  cached: CachedAnalysis,
  puzzle: Puzzle,
  position: Position,
  selected: number,
): CoachAdvice {
  const full = cached(position, 'full');
  const analysis = full ?? cached(position, 'verdict');
  const targets = new Map<number, Verdict>();
  let pending = !full;
  for (const { to, next } of selectedMoves(puzzle, position, selected, analysis)) {
    const after = cached(next, 'verdict');
    if (after) targets.set(to, after.verdict);
    else pending = true;
  }
  return { analysis, targets, pending };
}

/** The whole advice, searching where it must. */
export async function searchAdvice(
  analyse: Analyse,
  puzzle: Puzzle,
  position: Position,
  selected: number,
): Promise<CoachAdvice> {
  const analysis = await analyse(position, 'full');
  const targets = await Promise.all(
    selectedMoves(puzzle, position, selected, analysis).map(
      async ({ to, next }) => [to, (await analyse(next, 'verdict')).verdict] as const,
    ),
  );
  return { analysis, targets: new Map(targets), pending: false };
}
