/**
 * What the analysis board says of its position: verdicts, counts and the shortest win.
 *
 * @module
 */
import { type Evaluation, type Findings, isThorough } from '../../../engine/study/findings';
import type { Verdict } from '../../../engine/core/analysis';
import { countTurns, formatMoves, formatNumbered } from '../../../engine/core/line';
import { backendOf } from '../../../engine/games';
import { movesMade, positionOf } from '../../../engine/play/play';
import type { StudyBoard } from '../../../engine/study/board';
import { ADVICE } from '../../board/board';
import { previewCalculation } from '../../language/cells';
import { localeOf } from '../../language/languages';
import { type Link, whyUrl } from '../../links';
import { type LoaderView, loaderView } from '../../parts/message';
import { template, type Viewer } from '../../viewer';
import { analysisPath, postingTo, withSelection } from '../board';

/** A count in plain digits, and as the viewer writes it. */
interface CountView {
  digits: string;
  text: string;
}

interface MoveRow {
  name: string;
  /** The encoded line that ends with this move. A row that is posted twice thus moves once. */
  line: string;
  move: string;
  calculation: string | undefined;
  advice: (typeof ADVICE)[Verdict];
  wins: CountView | undefined;
}

const render = template<{
  posting: string;
  verdict: Verdict;
  text: string;
  whyUrl: string | undefined;
  solutions: CountView | undefined;
  shortest: (Link & { turns: number; proved: boolean; explainsProof: boolean }) | undefined;
  rows: MoveRow[];
  thinkUrl: string | undefined;
  loader: LoaderView | undefined;
}>('study/analysis/findings');

const RANKS: Record<Verdict, number> = { winnable: 0, unknown: 1, lost: 2 };

function bestFirst(a: Evaluation, b: Evaluation): number {
  return RANKS[a.verdict] - RANKS[b.verdict] || Number((b.wins ?? 0n) - (a.wins ?? 0n));
}

/** The contents of `#findings`. */
export function findingsHtml(viewer: Viewer, board: StudyBoard, findings: Findings): string {
  const { study, isLong } = findings;
  const { puzzle, current } = board;
  const { rules } = puzzle;
  const { verdict, shortest } = study;
  const position = positionOf(board);
  const made = movesMade(board);
  const later = current.line.moves.slice(current.cursor);
  const numbers = new Intl.NumberFormat(localeOf(viewer.language));
  const countView = (count?: bigint): CountView | undefined =>
    count === undefined ? undefined : { digits: `${count}`, text: numbers.format(count) };
  const turns = countTurns(rules, shortest?.line ?? []);
  const path = withSelection(analysisPath(board), board);
  const thinkUrl = isLong || isThorough(study) ? undefined : `${path}&think=long`;
  const isUndecided = study.moves.some((move) => move.verdict === 'unknown');
  return render(viewer, {
    posting: postingTo(viewer, path),
    verdict,
    text: viewer.t(rules.isWon(position) ? 'verdict.won' : `verdict.${verdict}`),
    whyUrl: verdict === 'lost' ? whyUrl(puzzle, made, later) : undefined,
    solutions: countView(study.wins),
    shortest: shortest && {
      name: viewer.t(shortest.proved ? 'analysis.shortest' : 'analysis.shortestFound', {
        turns: { kind: 'play.turns', game: puzzle.game, count: turns },
      }),
      url: analysisPath(board, made, [...made, ...shortest.line]),
      turns,
      proved: shortest.proved,
      // Without chains every win takes as many turns, so there is nothing to explain.
      explainsProof: shortest.proved && !!rules.chains,
    },
    rows: study.moves.toSorted(bestFirst).map(({ move, verdict, wins }) => ({
      move: formatNumbered([move]),
      name: viewer.say(backendOf(puzzle).nameTurn(position, [move]), puzzle),
      line: formatMoves([...made, move]),
      calculation: previewCalculation(viewer, puzzle, position, move),
      advice: ADVICE[verdict],
      wins: countView(wins),
    })),
    thinkUrl,
    // Only a missing verdict is worth a long search that nobody asked for.
    loader: thinkUrl && isUndecided ? loaderView(`${thinkUrl}&as=${viewer.playerTag}`) : undefined,
  });
}

/** The fragment that replaces the findings after a long search. */
export function findingsUpdate(viewer: Viewer, board: StudyBoard, findings: Findings): string {
  return `<hx-partial hx-target="#findings" hx-swap="innerMorph">${findingsHtml(viewer, board, findings)}</hx-partial>`;
}
