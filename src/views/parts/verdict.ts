/**
 * Turns the coach's advice into the data of `parts/verdict`.
 * @module
 */
import type { CoachAdvice } from '../../engine/coach/advice';
import { verdictMessage } from '../../engine/coach/hints';
import type { Verdict } from '../../engine/core/analysis';
import type { Puzzle } from '../../engine/core/puzzle';
import type { Move, Position } from '../../engine/core/rules';
import { backendOf } from '../../engine/games';
import { asksResults } from '../../engine/play/quiz';
import { viewOf } from '../games';
import { playUrl, positionUrl, whyUrl } from '../links';
import type { Viewer } from '../viewer';
import { loaderView, type LoaderView } from './message';

/** What the coach says. */
export interface VerdictView {
  verdict: Verdict | 'pending';
  /** Missing while there is nothing to say yet. */
  text: string | undefined;
  /** The fewest pieces that can be left, if that is proved. */
  best: number | undefined;
  note: string | undefined;
  whyUrl: string | undefined;
  /** Fetches what is still missing. */
  loader: LoaderView | undefined;
  /** Does the loader's job for a player without JavaScript. */
  thinkUrl: string | undefined;
}

/** A position that the coach is asked about. */
export interface Question {
  puzzle: Puzzle;
  /** The moves that led to it. */
  moves: readonly Move[];
  position: Position;
  selected: number;
  /** The search had the time of `think=long`. */
  afterLongSearch?: boolean;
}

const UNKNOWN: VerdictView = {
  verdict: 'unknown',
  text: undefined,
  best: undefined,
  note: undefined,
  whyUrl: undefined,
  loader: undefined,
  thinkUrl: undefined,
};

/** The question about a puzzle's start. */
export function questionAtStart(puzzle: Puzzle, afterLongSearch?: boolean): Question {
  return { puzzle, moves: [], position: puzzle.start, selected: 0, afterLongSearch };
}

/** What the coach says about a position. Without advice, it says that the solver failed. */
export function verdictView(
  viewer: Viewer,
  question: Question,
  advice: CoachAdvice | undefined,
): VerdictView {
  if (!advice) return { ...UNKNOWN, text: viewer.t('verdict.failed') };
  const { puzzle, moves, position, selected, afterLongSearch } = question;
  const { analysis, pending } = advice;
  const url = (): string =>
    positionUrl(puzzle, 'verdict', moves) + (selected ? `&selected=${selected}` : '');
  const loader = pending ? loaderView(url()) : undefined;
  if (!analysis) return { ...UNKNOWN, verdict: 'pending', loader };
  if (analysis.verdict === 'unknown' && !afterLongSearch) {
    return {
      ...UNKNOWN,
      text: viewer.t('verdict.stillThinking'),
      loader: loaderView(`${url()}&think=long`),
      thinkUrl: `${playUrl(puzzle)}&think=long`,
    };
  }
  const view = viewOf(puzzle);
  const fewest = backendOf(puzzle).fewestLeft?.(puzzle, position, analysis);
  return {
    // A winnable position stays pending until the selected piece's moves are marked too.
    verdict: pending && analysis.verdict === 'winnable' ? 'pending' : analysis.verdict,
    text: viewer.say(verdictMessage(puzzle, position, analysis)),
    best: fewest?.proved ? fewest.left : undefined,
    // A note may name the final values, which would answer the last sum.
    note:
      puzzle.rules.isWon(position) || asksResults(puzzle, viewer.preferences)
        ? undefined
        : view.verdictNote?.(viewer, analysis),
    whyUrl: analysis.verdict === 'lost' ? whyUrl(puzzle, moves) : undefined,
    loader,
    thinkUrl: undefined,
  };
}
