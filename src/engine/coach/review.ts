/**
 * Finds where a game was lost.
 * @module
 */
import type { Analysis, Verdict } from '../core/analysis';
import type { Move, Position } from '../core/rules';
import type { Line } from '../core/line';
import type { Message, Phrase } from '../core/message';
import type { Puzzle } from '../core/puzzle';
import { backendOf } from '../games';
import type { Analyse, CachedAnalysis } from './advice';

/** Where a game was lost, as far as that is proved. Positions are named by their cursor. */
export interface Review {
  /** The last position that is proved winnable, and a move that keeps it so. */
  winnable?: { cursor: number; move?: Move };
  /** The first position that is proved lost. */
  lost?: number;
}

/** Adds what an analysis of one position proves. */
function note(found: Review, cursor: number, analysis: Analysis): void {
  if (analysis.verdict === 'lost') found.lost = Math.min(cursor, found.lost ?? cursor);
  if (analysis.verdict === 'winnable' && cursor > (found.winnable?.cursor ?? -1)) {
    found.winnable = { cursor, move: analysis.line[0] };
  }
}

/** Whether every position is decided: all before a win are winnable, and all after a loss lost. */
export function isComplete({ winnable, lost }: Review, positions: readonly Position[]): boolean {
  return (winnable?.cursor ?? -1) + 1 === (lost ?? positions.length);
}

/** The review as far as it is known without a search. */
export function cachedReview(cached: CachedAnalysis, positions: readonly Position[]): Review {
  const found: Review = {};
  for (let cursor = positions.length - 1; cursor >= 0 && !found.winnable; cursor--) {
    const analysis = cached(positions[cursor], 'verdict');
    if (analysis) note(found, cursor, analysis);
  }
  return found;
}

/**
 * Looks for the last winnable position. `quick` does a binary search of the game. If that leaves
 * positions undecided, the two `long` searches work through them, one from each end.
 */
export async function review(
  quick: Analyse,
  long: readonly [Analyse, Analyse],
  positions: readonly Position[],
  known: Review = {},
): Promise<Review> {
  const found = { ...known };
  const earliest = (): number => (found.winnable?.cursor ?? -1) + 1;
  const latest = (): number => (found.lost ?? positions.length) - 1;
  async function judge(analyse: Analyse, cursor: number): Promise<Verdict> {
    const analysis = await analyse(positions[cursor], 'verdict');
    note(found, cursor, analysis);
    return analysis.verdict;
  }
  async function bisect(from: number, to: number): Promise<void> {
    const first = Math.max(from, earliest());
    const last = Math.min(to, latest());
    if (first > last) return;
    const middle = (first + last) >> 1;
    await judge(quick, middle);
    // Both halves are searched only if the middle stayed unknown.
    await bisect(middle + 1, last);
    await bisect(first, middle - 1);
  }
  await bisect(0, latest());

  async function workInwards(analyse: Analyse, side: () => number): Promise<void> {
    while (earliest() <= latest()) if ((await judge(analyse, side())) === 'unknown') return;
  }
  await Promise.all([workInwards(long[0], earliest), workInwards(long[1], latest)]);
  return found;
}

/** The move (from 1) that lost the game, only if the positions on both sides of it are proved. */
export function mistakeOf({ winnable, lost }: Review): number | undefined {
  return winnable && lost === winnable.cursor + 1 ? lost : undefined;
}

/** The move that would have kept the win, in place of the mistake. */
export interface BetterMove {
  move: Move;
  name: Message | Phrase;
  /** How many moves of the game come before it. */
  cursor: number;
}

/** The better move of a lost `line`, if its mistake is proved. */
export function betterMove(puzzle: Puzzle, line: Line, found: Review = {}): BetterMove | undefined {
  if (!mistakeOf(found) || !found.winnable?.move) return undefined;
  const { cursor, move } = found.winnable;
  return { move, cursor, name: backendOf(puzzle).nameTurn(line.positions[cursor], [move]) };
}

/** What a review of `line` found, and no more than it proved. Without one, the solver failed. */
export function reviewMessage(puzzle: Puzzle, line: Line, found?: Review): Message {
  if (!found) return { kind: 'verdict.failed' };
  const { game } = puzzle;
  const { lost } = found;
  const won = found.winnable?.cursor;
  if (lost === 0) return { kind: 'review.neverWinnable' };
  if (won === undefined) {
    return lost ? { kind: 'review.lostBy', game, lost } : { kind: 'review.unknown' };
  }
  if (!lost) return { kind: 'review.winnableAt', game, won };
  if (!mistakeOf(found)) return { kind: 'review.between', game, won, lost };
  const move = backendOf(puzzle).nameTurn(line.positions[won], [line.moves[won]]);
  return { kind: 'review.mistake', game, lost, move };
}
