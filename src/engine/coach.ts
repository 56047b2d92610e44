/**
 * What can be known about a game: its outlook, and where it was lost. Works over any game.
 * @module
 */
import {
  movesFrom,
  type Analysis,
  type Goal,
  type Move,
  type Position,
  type Puzzle,
  type Verdict,
} from './game';
import type { Line } from './line';
import { unwrap } from './result';

/** Analyses a position of one puzzle, within a time that all the questions share. */
export type Ask = (position: Position, goal: Goal) => Promise<Analysis>;

/** Gives the analysis of a position of one puzzle, if it is at hand without a search. */
export type Recall = (position: Position, goal: Goal) => Analysis | undefined;

/** What the coach has to say about a position and its selected piece. */
export interface Outlook {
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
export function outlookNow(
  recall: Recall,
  puzzle: Puzzle,
  position: Position,
  selected: number,
): Outlook {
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
export async function outlook(
  ask: Ask,
  puzzle: Puzzle,
  position: Position,
  selected: number,
): Promise<Outlook> {
  const analysis = await ask(position, 'full');
  const advice = await Promise.all(
    options(puzzle, position, selected, analysis).map(
      async ({ to, next }) => [to, (await ask(next, 'verdict')).verdict] as const,
    ),
  );
  return { analysis, advice: new Map(advice), pending: false };
}

/** Where a game was lost, as far as that is proved. Steps count the moves made. */
export interface Review {
  /** The last step that is proved winnable, and a move that keeps it so. */
  winnable?: { step: number; move?: Move };
  /** The first step that is proved lost. */
  lost?: number;
}

/**
 * Looks for the last winnable position. `glance` goes over the game from its end, where proofs
 * are cheapest. If that leaves a gap, `ponder` closes in on it from both sides at once.
 */
export async function review(
  glance: Ask,
  ponder: Ask,
  positions: readonly Position[],
): Promise<Review> {
  const found: Review = {};
  async function judge(ask: Ask, step: number): Promise<Verdict> {
    const { verdict, line } = await ask(positions[step], 'verdict');
    if (verdict === 'lost') found.lost = Math.min(step, found.lost ?? step);
    if (verdict === 'winnable' && step > (found.winnable?.step ?? -1)) {
      found.winnable = { step, move: line[0] };
    }
    return verdict;
  }
  for (let step = positions.length - 1; step >= 0 && !found.winnable; step--) {
    await judge(glance, step);
  }

  const earliest = (): number => (found.winnable?.step ?? -1) + 1;
  const latest = (): number => (found.lost ?? positions.length) - 1;
  async function closeIn(side: () => number): Promise<void> {
    while (earliest() <= latest()) if ((await judge(ponder, side())) === 'unknown') return;
  }
  await Promise.all([closeIn(earliest), closeIn(latest)]);
  return found;
}

/** The move (from 1) that lost the game, only if the positions on both sides of it are proved. */
export function mistakeOf({ winnable, lost }: Review): number | undefined {
  return winnable && lost === winnable.step + 1 ? lost : undefined;
}

/** Says what a review of `line` found, and no more than it proved. */
export function describeReview({ game }: Puzzle, line: Line, found: Review): string {
  const { winnable, lost } = found;
  const { move, label } = game.words;
  const after = (step: number): string => (step ? `after ${move} ${step}` : 'at the start');
  if (lost === 0) return 'This puzzle could not be won from its start.';
  if (winnable && mistakeOf(found)) {
    const name = label(line.positions[winnable.step], line.moves[winnable.step]);
    return `The game was lost at ${move} ${lost}, ${name}.`;
  }
  const known = [
    winnable && `could still be won ${after(winnable.step)}`,
    lost && `was lost ${after(lost)}`,
  ].filter(Boolean);
  const rest = 'could not be worked out in time.';
  return known.length ? `It ${known.join(' and ')}; the rest ${rest}` : `This game ${rest}`;
}
