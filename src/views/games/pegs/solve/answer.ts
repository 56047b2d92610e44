/**
 * The answer of "Solve my board": a verdict, and the link that leads through the best line.
 * @module
 */
import type { BestLine } from '../../../../engine/coach/best-line';
import { verdictMessage } from '../../../../engine/coach/hints';
import type { Message } from '../../../../engine/core/message';
import { occupiedCells } from '../../../../engine/core/rules';
import { boardQuery, type PegPuzzle } from '../../../../engine/games/pegs/puzzle';
import { replayUrl } from '../../../links';
import { loaderView } from '../../../parts/message';
import { questionAtStart, verdictView, type VerdictView } from '../../../parts/verdict';
import { template, type Viewer } from '../../../viewer';

/** The data of `games/pegs/solve/answer`. */
export interface AnswerView {
  verdict: VerdictView | undefined;
  /** What to do next, while the board is still empty or full. It is shown in place of the verdict. */
  needs: string | undefined;
  /** The replay of the best line, if there is a jump to make. */
  guideUrl: string | undefined;
}

const BLANK: AnswerView = { verdict: undefined, needs: undefined, guideUrl: undefined };

/** The page for a position, or with `path` another address about it. */
export function solveUrl({ board, start }: PegPuzzle, path: string = '/pegs/solve'): string {
  return `${path}?${boardQuery(board)}&pegs=${occupiedCells(start).join()}`;
}

const fragmentUrl = (puzzle: PegPuzzle): string => solveUrl(puzzle, '/pegs/solve/verdict');

/** The answer for a board that is empty or full, which needs no search. */
export function missingInput({ t }: Viewer, { start }: PegPuzzle): AnswerView | undefined {
  if (!start.includes(1)) return { ...BLANK, needs: t('solve.needsPegs') };
  return start.includes(0) ? undefined : { ...BLANK, needs: t('solve.needsHoles') };
}

/** A placeholder, which the browser replaces by fetching the verdict. */
export function pendingAnswer(viewer: Viewer, puzzle: PegPuzzle): AnswerView {
  const verdict = verdictView(viewer, questionAtStart(puzzle), {
    targets: new Map(),
    pending: true,
  });
  return { ...BLANK, verdict: { ...verdict, loader: loaderView(fragmentUrl(puzzle)) } };
}

function messageOf(puzzle: PegPuzzle, best: BestLine, searchesOn: boolean): Message {
  if (best.verdict === 'unknown' && searchesOn) return { kind: 'verdict.stillThinking' };
  if (best.verdict === 'winnable' && best.line.length) {
    if (best.centre === 'winnable') return { kind: 'solve.centre' };
    if (best.centre === 'lost') return { kind: 'solve.offCentre' };
  }
  return verdictMessage(puzzle, puzzle.start, best);
}

/**
 * The answer after a search, where `best` is missing if the solver failed. If the first search left
 * something open, such as whether the centre can be reached, the browser then asks for a long
 * search.
 */
export function answerView(
  viewer: Viewer,
  puzzle: PegPuzzle,
  best: BestLine | undefined,
  afterLongSearch: boolean,
): AnswerView {
  const advice = best && { analysis: best, targets: new Map(), pending: false };
  const verdict = verdictView(viewer, questionAtStart(puzzle, true), advice);
  if (!best) return { ...BLANK, verdict };
  const searchesOn = !best.settled && !afterLongSearch;
  const hasLine = best.verdict !== 'unknown' && best.line.length > 0;
  return {
    ...BLANK,
    verdict: {
      ...verdict,
      text: viewer.say(messageOf(puzzle, best, searchesOn)),
      loader: searchesOn ? loaderView(`${fragmentUrl(puzzle)}&think=long`) : undefined,
      thinkUrl: searchesOn ? `${solveUrl(puzzle)}&think=long` : undefined,
    },
    guideUrl: hasLine ? replayUrl(puzzle, best.line, 0, 0) : undefined,
  };
}

/** The fragment that replaces the page's answer. */
export const answerHtml = template<AnswerView>('games/pegs/solve/follow-up');
