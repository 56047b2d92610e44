/**
 * The page that shows why a peg position cannot be won.
 * @module
 */
import type { Verdict } from '../../../../engine/core/analysis';
import type { Line } from '../../../../engine/core/line';
import { all, holes, type Message } from '../../../../engine/core/message';
import type { PegPuzzle } from '../../../../engine/core/puzzle';
import type { Proof } from '../../../../engine/games/pegs/solver/proofs/types';
import { LESSONS } from '../../../../engine/lessons/lessons';
import { nameOf } from '../../../../engine/names';
import { boardView, type BoardView } from '../../../board/board';
import { playUrl, positionUrl } from '../../../links';
import { template, type Page, type Viewer } from '../../../viewer';
import { argumentOf, type Reason } from './argument';
import { diagramView, type DiagramView } from './diagram';

interface WhyData {
  /** Missing unless there is a proof to show. */
  kind?: Proof['kind'];
  title: string;
  name: string;
  board: BoardView;
  reasons: (Reason & { text: string; named?: string; diagram?: DiagramView })[];
  conclusion: string;
  gameUrl: string;
  /** The lesson on the proof's idea, or another go at a position that was not decided. */
  more?: { name: string; url: string };
}

const render = template<WhyData>('why/page');

/** The title and the sentence for a position that has no proof. */
const NO_PROOF: Record<Verdict | 'won', [title: Message['kind'], text: Message['kind']]> = {
  won: ['why.wonTitle', 'why.nothingToProve'],
  winnable: ['why.winnableTitle', 'why.nothingToProve'],
  unknown: ['why.unknownTitle', 'why.unknown'],
  lost: ['why.title', 'why.noTime'],
};

/** `/pegs/why`, for the position at the end of `line`. */
export function whyPage(
  viewer: Viewer,
  puzzle: PegPuzzle,
  line: Line,
  verdict: Verdict,
  proof?: Proof,
): Page {
  const position = line.positions[line.moves.length];
  const argument = proof && argumentOf(puzzle, position, proof);
  const state = puzzle.rules.isWon(position) ? 'won' : verdict;
  const [titleKey, excuse] = NO_PROOF[proof ? 'lost' : state];
  const title = viewer.t(titleKey);
  const lesson = LESSONS.find(({ id }) => id === argument?.lesson);
  let more: WhyData['more'];
  if (lesson) {
    more = {
      name: viewer.t('why.lesson', { name: lesson.name }),
      url: playUrl(lesson.steps[0].puzzle),
    };
  } else if (state === 'unknown' || state === 'lost') {
    more = {
      name: viewer.t('why.again'),
      url: positionUrl(puzzle, 'why', line.moves),
    };
  }
  return {
    title,
    puzzle,
    section: 'pegs',
    files: ['why.css'],
    body: render(viewer, {
      kind: proof?.kind,
      title,
      name: viewer.say(nameOf(puzzle), puzzle),
      board: boardView(viewer, puzzle, position, { ...argument?.scene, still: true }),
      reasons: (argument?.reasons ?? []).map((reason) => ({
        ...reason,
        text: viewer.say(reason.fact),
        named: reason.cells && viewer.say(all(reason.cells.map((cell) => holes(cell))), puzzle),
        diagram: reason.picture && diagramView(puzzle, position, reason.picture),
      })),
      conclusion: viewer.say(argument?.conclusion ?? { kind: excuse }, puzzle),
      gameUrl: playUrl(puzzle),
      more,
    }),
  };
}
