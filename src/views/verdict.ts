/**
 * Turns the coach's outlook into the data of the `verdict` template.
 * @module
 */
import { randomInt } from 'node:crypto';
import type { Outlook } from '../engine/coach';
import type { Move, Position, Puzzle } from '../engine/game';
import { describeVerdict, fewestLeft } from '../engine/help';
import { either } from '../engine/text';
import { verdictUrl } from './links';

/** More final values than this are summed up by their range. */
const MOST_FINALS = 40;

/** What the coach says. */
export interface VerdictView {
  verdict: string;
  /** Missing while there is nothing to say yet. */
  text?: string;
  best?: number;
  finals?: string;
  /** Where the rest is to be fetched, and the id of the element that fetches it. */
  followUp?: { url: string; id: string };
}

/** An id that the page does not have yet, so that a morph replaces the element that bears it. */
export function freshId(): string {
  return `n${randomInt(36 ** 4).toString(36)}`;
}

function describeFinals(finals: readonly number[] = []): string | undefined {
  if (!finals.length) return undefined;
  if (finals.length <= MOST_FINALS) return `It can end on ${either(finals)}.`;
  return `It can end on ${finals.length} different values, from ${finals[0]} to ${finals.at(-1)}.`;
}

/** The coach's word on the position that `moves` lead to. */
export function verdictView(
  puzzle: Puzzle,
  moves: readonly Move[],
  position: Position,
  selected: number,
  { analysis, pending }: Outlook,
): VerdictView {
  const followUp = pending
    ? { url: verdictUrl(puzzle, moves, selected), id: freshId() }
    : undefined;
  if (!analysis) return { verdict: 'pending', followUp };
  const fewest = fewestLeft(puzzle, position, analysis);
  return {
    // A winnable position is not fully told until its moves are marked.
    verdict: pending && analysis.verdict === 'winnable' ? 'pending' : analysis.verdict,
    text: describeVerdict(puzzle, position, analysis),
    best: fewest?.proved ? fewest.left : undefined,
    finals: puzzle.rules.isWon(position) ? undefined : describeFinals(analysis.finals),
    followUp,
  };
}
