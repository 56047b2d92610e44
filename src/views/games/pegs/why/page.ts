/**
 * The page that shows why a peg position cannot be won.
 * @module
 */
import type { Verdict } from '../../../../engine/core/analysis';
import type { Line } from '../../../../engine/core/line';
import type { MessageKey } from '../../../../engine/core/message';
import { joinQuery } from '../../../../engine/core/puzzle';
import { listHoles } from '../../../../engine/games/pegs/messages';
import type { PegPuzzle } from '../../../../engine/games/pegs/puzzle';
import type { Colouring, Proof } from '../../../../engine/games/pegs/solver/proofs/types';
import { LESSONS } from '../../../../engine/lessons/lessons';
import { boardView, type BoardView } from '../../../board/board';
import type { DiagramView } from '../../../board/diagram';
import { type Link, playUrl, positionUrl } from '../../../links';
import { puzzleName } from '../../../names';
import { type Page, template, type Viewer } from '../../../viewer';
import { argumentOf, type Reason } from './argument';
import { proofPicture } from './picture';

interface WhyData {
  /** Missing unless there is a proof to show. */
  kind?: Proof['kind'];
  title: string;
  name: string;
  board: BoardView;
  reasons: (Pick<Reason, 'sum'> & {
    text: string;
    /** The holes that the sentence points at, for those who cannot see the board. */
    named?: string;
    diagram?: DiagramView;
    table?: Pick<Colouring, 'counts' | 'ends' | 'goal'>;
  })[];
  conclusion: string;
  gameUrl: string;
  /** The lesson on the proof's idea, or a retry for a position that was not decided. */
  more?: Link;
}

const render = template<WhyData>('games/pegs/why/page');

/** The title and the sentence for a position that has no proof. */
const NO_PROOF: Record<Verdict | 'won', [title: MessageKey, text: MessageKey]> = {
  won: ['why.wonTitle', 'why.nothingToProve'],
  winnable: ['why.winnableTitle', 'why.nothingToProve'],
  unknown: ['why.unknownTitle', 'why.unknown'],
  lost: ['why.title', 'why.noTime'],
};

/** `/pegs/why`, for the position at the end of `line`. `source` is the page that the player came from. */
export function whyPage(
  viewer: Viewer,
  puzzle: PegPuzzle,
  line: Line,
  verdict: Verdict,
  proof?: Proof,
  source?: string,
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
      url: joinQuery(
        positionUrl(puzzle, 'why', line.moves),
        source && `back=${encodeURIComponent(source)}`,
      ),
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
      name: puzzleName(viewer, puzzle),
      board: boardView(viewer, puzzle, position, { ...argument?.scene, still: true }),
      reasons: (argument?.reasons ?? []).map((reason) => ({
        text: viewer.say(reason.message),
        sum: reason.sum,
        table: reason.table && {
          counts: reason.table.counts,
          ends: reason.table.ends,
          goal: reason.table.goal,
        },
        named: reason.cells && viewer.say(listHoles(reason.cells), puzzle),
        diagram: reason.picture && proofPicture(puzzle, position, reason.picture),
      })),
      conclusion: viewer.say(argument?.conclusion ?? { kind: excuse }, puzzle),
      gameUrl: source ?? playUrl(puzzle),
      more,
    }),
  };
}
