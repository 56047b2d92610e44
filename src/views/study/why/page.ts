/**
 * The page that shows why a position cannot be won. Each game supplies its own explanation.
 *
 * @module
 */
import { mistakeOf, type Review, reviewMessage } from '../../../engine/coach/review';
import type { Verdict } from '../../../engine/core/analysis';
import { formatNumbered, type Line } from '../../../engine/core/line';
import type { Message, MessageKey } from '../../../engine/core/message';
import { joinQuery, type Puzzle } from '../../../engine/core/puzzle';
import type { Move, Position } from '../../../engine/core/rules';
import { gameOf } from '../../../engine/games';
import { LESSONS } from '../../../engine/lessons/lessons';
import { type BoardView, boardView } from '../../board/board';
import type { Scene } from '../../board/scene';
import { analysisUrl, type Link, playUrl, replayUrl, whyUrl } from '../../links';
import { puzzleName } from '../../names';
import { type Page, template, type Viewer } from '../../viewer';

/** The position that the page is about, and what is known of the game that led to it. */
export interface WhyContext<P extends Puzzle = Puzzle> {
  puzzle: P;
  /** The moves that led to the position. */
  line: Line;
  /** The same moves, and any that the player made after them. */
  game: Line;
  position: Position;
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
  shown?: Pick<WhyContext, 'puzzle' | 'position'>;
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
  /** The lesson on the proof's idea, a retry if undecided, or the analysis board if winnable. */
  more: Link | undefined;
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

/** The why page at a step of the player's game. */
export function whyUrlAt(context: WhyContext, step: number): string {
  const { moves } = context.game;
  return nextWhyUrl(context, moves.slice(0, step), moves.slice(step));
}

function reviewNote({ say }: Viewer, context: WhyContext, review: Review): ReviewNote {
  const { puzzle, line, game } = context;
  const { lost, winnable } = review;
  const mistake = mistakeOf(review);
  let better: ReviewNote['better'];
  if (mistake && winnable?.move) {
    const move = gameOf(puzzle).nameTurn(line.positions[winnable.step], [winnable.move]);
    better = {
      name: say({ kind: 'review.better', move }, puzzle),
      url: replayUrl(
        puzzle,
        [...game.moves.slice(0, winnable.step), winnable.move],
        mistake,
        winnable.step,
      ),
      move: formatNumbered([winnable.move]),
    };
  }
  return {
    text: say(reviewMessage(puzzle, line, review), puzzle),
    whyUrl: lost !== undefined && lost < line.moves.length ? whyUrlAt(context, lost) : undefined,
    better,
  };
}

/** `/GAME/why`. Without an explanation, it says why there is none. */
export function whyPage(viewer: Viewer, context: WhyContext, explanation?: Explanation): Page {
  const { puzzle, line, position, verdict, review, source } = context;
  const state = puzzle.rules.isWon(position) ? 'won' : verdict;
  const [titleKey, excuse] = NO_PROOF[explanation ? 'lost' : state];
  const title = viewer.t(titleKey);
  const shown = explanation?.shown ?? context;
  const lesson = LESSONS.find(({ id }) => id === explanation?.lesson);
  let more: Link | undefined;
  if (lesson) {
    more = {
      name: viewer.t('why.lesson', { name: lesson.name }),
      url: playUrl(lesson.steps[0].puzzle),
    };
  } else if (!explanation && (state === 'unknown' || state === 'lost')) {
    more = { name: viewer.t('why.again'), url: whyUrlAt(context, line.moves.length) };
  } else if (!explanation && state === 'winnable') {
    more = { name: viewer.t('analysis.open'), url: analysisUrl(puzzle, line.moves) };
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
    }),
  };
}
