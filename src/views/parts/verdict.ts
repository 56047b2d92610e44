/**
 * Turns the coach's outlook into the data of `parts/verdict`.
 * @module
 */
import type { CoachAdvice } from '../../engine/coach/advice';
import { fewestLeft, verdictMessage } from '../../engine/coach/hints';
import type { Verdict } from '../../engine/core/analysis';
import type { Move, Position } from '../../engine/core/game';
import { either } from '../../engine/core/message';
import type { Puzzle } from '../../engine/core/puzzle';
import { playUrl, positionUrl } from '../links';
import type { Viewer } from '../viewer';
import { loaderView, type LoaderView } from './message';

/** More final values than this are summed up by their range. */
const MAX_FINALS = 12;

/** What the coach says. */
export interface VerdictView {
  verdict: Verdict | 'pending';
  /** Missing while there is nothing to say yet. */
  text?: string;
  best?: number;
  finals?: string;
  whyUrl?: string;
  /** Fetches the rest. */
  loader?: LoaderView;
  /** Does without the script what the loader does with it. */
  thinkUrl?: string;
}

/** A position that the coach is asked about. */
export interface Question {
  puzzle: Puzzle;
  /** The moves that led to it. */
  moves: readonly Move[];
  position: Position;
  selected: number;
  /** The coach has had its long think. */
  wasLong?: boolean;
}

function describeFinals({ t }: Viewer, finals: readonly number[] = []): string | undefined {
  const values = finals.map(String);
  if (!values.length) return undefined;
  if (values.length <= MAX_FINALS) return t('verdict.finals', { values: either(values) });
  return t('verdict.manyFinals', { count: values.length, least: values[0], most: values.at(-1) });
}

/** The coach's word on a position. */
export function verdictView(viewer: Viewer, question: Question, outlook: CoachAdvice): VerdictView {
  const { puzzle, moves, position, selected, wasLong } = question;
  const { analysis, pending } = outlook;
  const url = (): string =>
    positionUrl(puzzle, 'verdict', moves) + (selected ? `&selected=${selected}` : '');
  const loader = pending ? loaderView(url()) : undefined;
  if (!analysis) return { verdict: 'pending', loader };
  if (analysis.verdict === 'unknown' && !analysis.failed && !wasLong) {
    return {
      verdict: 'unknown',
      text: viewer.t('verdict.stillThinking'),
      loader: loaderView(`${url()}&think=long`),
      thinkUrl: `${playUrl(puzzle)}&think=long`,
    };
  }
  const fewest = fewestLeft(puzzle, position, analysis);
  const hasProof = analysis.verdict === 'lost' && puzzle.game === 'pegs';
  return {
    // A winnable position is not fully told until its moves are marked.
    verdict: pending && analysis.verdict === 'winnable' ? 'pending' : analysis.verdict,
    text: viewer.say(verdictMessage(puzzle, position, analysis)),
    best: fewest?.proved ? fewest.left : undefined,
    finals: puzzle.rules.isWon(position) ? undefined : describeFinals(viewer, analysis.finals),
    whyUrl: hasProof ? positionUrl(puzzle, 'why', moves) : undefined,
    loader,
  };
}
