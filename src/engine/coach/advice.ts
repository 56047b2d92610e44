/**
 * What the coach has to say about a position and its selected piece, in any game.
 * @module
 */
import type { Analysis, Depth, Verdict } from '../core/analysis';
import { movesFrom, type Position } from '../core/game';
import type { Puzzle } from '../core/puzzle';
import { unwrap } from '../core/result';

/** Analyses a position of one puzzle, within a time that all the questions share. */
export type Analyse = (position: Position, depth: Depth) => Promise<Analysis>;

/** Gives the analysis of a position of one puzzle, if it is at hand without a search. */
export type CachedAnalysis = (position: Position, depth: Depth) => Analysis | undefined;

/** What the coach has to say about a position and its selected piece. */
export interface CoachAdvice {
  /** Missing while the verdict is pending. */
  analysis?: Analysis;
  /** In a winnable position, the verdict after each move of the selected piece, by target cell. */
  advice: ReadonlyMap<number, Verdict>;
  /** A search would add to this. */
  pending: boolean;
}

/** Where each move of the selected piece leads, if its moves are worth telling apart. */
function options(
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

/** The outlook as far as it is known at once. */
export function cachedAdvice(
  recall: CachedAnalysis,
  puzzle: Puzzle,
  position: Position,
  selected: number,
): CoachAdvice {
  const full = recall(position, 'full');
  const analysis = full ?? recall(position, 'verdict');
  const advice = new Map<number, Verdict>();
  let pending = !full;
  for (const { to, next } of options(puzzle, position, selected, analysis)) {
    const after = recall(next, 'verdict');
    if (after) advice.set(to, after.verdict);
    else pending = true;
  }
  return { analysis, advice, pending };
}

/** The whole outlook, searching where it must. */
export async function searchAdvice(
  ask: Analyse,
  puzzle: Puzzle,
  position: Position,
  selected: number,
): Promise<CoachAdvice> {
  const analysis = await ask(position, 'full');
  const advice = await Promise.all(
    options(puzzle, position, selected, analysis).map(
      async ({ to, next }) => [to, (await ask(next, 'verdict')).verdict] as const,
    ),
  );
  return { analysis, advice: new Map(advice), pending: false };
}
