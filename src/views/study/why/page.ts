/**
 * The page that shows why a position cannot be won. Each game supplies its own explanation.
 *
 * @module
 */
import { betterMove, type Review, reviewMessage } from '../../../engine/coach/review';
import type { Verdict } from '../../../engine/core/analysis';
import { formatNumbered } from '../../../engine/core/line';
import type { Message, MessageKey } from '../../../engine/core/message';
import { joinQuery, type Puzzle } from '../../../engine/core/puzzle';
import type { Move, Position } from '../../../engine/core/rules';
import { LESSONS } from '../../../engine/lessons/lessons';
import { movesMade, positionOf } from '../../../engine/play/play';
import type { StudyBoard } from '../../../engine/study/board';
import { type BoardView, boardView } from '../../board/board';
import type { Scene } from '../../board/scene';
import { analysisUrl, type Link, playUrl, replayUrl, whyUrl } from '../../links';
import { puzzleName } from '../../names';
import { type Page, template, type Viewer } from '../../viewer';

/** The position that the page is about, and what is known of the game that led to it. */
export interface WhyContext<P extends Puzzle = Puzzle> {
  puzzle: P;
  /** Its cursor is on the position, and its line goes on as the player's game did. */
  board: StudyBoard;
  verdict: Verdict;
  review?: Review;
  /** The page that the player came from. */
  source?: string;
}

/** A game's account of a loss. */
export interface Explanation {
  /** The value of `data-why`. */
  kind: string;
  scene: Scene;
  /** The position that the proof is about, if it is not the player's own but one equivalent to it. */
  shown?: { puzzle: Puzzle; position: Position };
  /** HTML for the places before and after the conclusion. */
  before?: string;
  after?: string;
  conclusion: Message;
  /** The id of the lesson that teaches the idea. */
  lesson?: string;
}

interface ReviewNote {
  text: string;
  /** The why page of the move that lost, unless this is that page. */
  whyUrl: string | undefined;
  /** The move that would have kept the win, as a link to the replay that shows it. */
  better: (Link & { move: string }) | undefined;
}

const render = template<{
  kind: string | undefined;
  title: string;
  name: string;
  board: BoardView;
  before: string;
  conclusion: string;
  after: string;
  review: ReviewNote | undefined;
  gameUrl: string;
  /** The lesson on the proof's idea, or a retry if there was no time for a proof. */
  more: Link | undefined;
  analysisUrl: string | undefined;
}>('study/why/page');

/** The title and the sentence for a position that has no explanation. */
const NO_PROOF: Record<Verdict | 'won', [title: MessageKey, text: MessageKey]> = {
  won: ['why.wonTitle', 'why.nothingToProve'],
  winnable: ['why.winnableTitle', 'why.nothingToProve'],
  unknown: ['why.unknownTitle', 'why.unknown'],
  lost: ['why.title', 'why.noTime'],
};

/** The why page after `moves`. It leads back to the same page as this one. */
export function nextWhyUrl(
  { puzzle, source }: WhyContext,
  moves: readonly Move[],
  later?: readonly Move[],
): string {
  return joinQuery(whyUrl(puzzle, moves, later), source && `back=${encodeURIComponent(source)}`);
}

/** The why page after `cursor` moves of the player's game. */
export function whyUrlAt(context: WhyContext, cursor: number): string {
  const { moves } = context.board.current.line;
  return nextWhyUrl(context, moves.slice(0, cursor), moves.slice(cursor));
}

function reviewNote({ say }: Viewer, context: WhyContext, review: Review): ReviewNote {
  const { puzzle, current } = context.board;
  const { lost = current.cursor } = review;
  const better = betterMove(puzzle, current.line, review);
  const before = current.line.moves.slice(0, better?.cursor);
  return {
    text: say(reviewMessage(puzzle, current.line, review), puzzle),
    whyUrl: lost < current.cursor ? whyUrlAt(context, lost) : undefined,
    better: better && {
      name: say({ kind: 'review.better', move: better.name }, puzzle),
      url: replayUrl(puzzle, [...before, better.move], lost, better.cursor),
      move: formatNumbered([better.move]),
    },
  };
}

/** `/GAME/why`. Without an explanation, it says why there is none. */
export function whyPage(viewer: Viewer, context: WhyContext, explanation?: Explanation): Page {
  const { puzzle, board, verdict, review, source } = context;
  const position = positionOf(board);
  const state = puzzle.rules.isWon(position) ? 'won' : verdict;
  const [titleKey, excuse] = NO_PROOF[explanation ? 'lost' : state];
  const title = viewer.t(titleKey);
  const shown = explanation?.shown ?? { puzzle, position };
  const lesson = LESSONS.find(({ id }) => id === explanation?.lesson);
  let more: Link | undefined;
  if (lesson) {
    more = {
      name: viewer.t('why.lesson', { name: lesson.name }),
      url: playUrl(lesson.steps[0].puzzle),
    };
  } else if (!explanation && (state === 'unknown' || state === 'lost')) {
    more = { name: viewer.t('why.again'), url: whyUrlAt(context, board.current.cursor) };
  }
  return {
    title,
    puzzle,
    section: puzzle.game,
    files: ['why.css'],
    body: render(viewer, {
      kind: explanation?.kind,
      title,
      name: puzzleName(viewer, puzzle),
      board: boardView(viewer, shown.puzzle, shown.position, {
        ...explanation?.scene,
        still: true,
      }),
      before: explanation?.before ?? '',
      conclusion: viewer.say(explanation?.conclusion ?? { kind: excuse }, puzzle),
      after: explanation?.after ?? '',
      review: review && reviewNote(viewer, context, review),
      gameUrl: source ?? playUrl(puzzle),
      more,
      analysisUrl: state === 'winnable' ? analysisUrl(puzzle, movesMade(board)) : undefined,
    }),
  };
}
