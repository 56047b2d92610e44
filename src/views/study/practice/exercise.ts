/**
 * The position before a losing move, on which the player looks for a better one.
 *
 * @module
 */
import { type Attempt, type Loss, type LostGame, nextLoss } from '../../../engine/study/practice';
import { type Review, reviewMessage } from '../../../engine/coach/review';
import type { Verdict } from '../../../engine/core/analysis';
import type { Message, Phrase } from '../../../engine/core/message';
import { isSameMove, type Move } from '../../../engine/core/rules';
import { gameOf } from '../../../engine/games';
import { type BoardView, boardView } from '../../board/board';
import type { Arrow } from '../../board/scene';
import { type Link, replayUrl } from '../../links';
import { puzzleName, shortPuzzleName } from '../../names';
import { gamePageBody } from '../../parts/game-page';
import { type HeadingView, headingView } from '../../parts/heading';
import { type MessageView, messageView } from '../../parts/message';
import { joinNotes, type Page, template, type Viewer } from '../../viewer';
import { exerciseUrl } from './list';

/** A lost game, and what the player has just tried in it. */
export interface Exercise extends LostGame {
  /** Missing if the solver failed. */
  review?: Review;
  /** Missing unless the move that lost is proved. */
  attempt?: Attempt;
  /** The verdict after the attempt's move. */
  verdict?: Verdict;
  showsAnswer: boolean;
}

/** What is said of an attempt, and the arrow that goes with it. */
interface Feedback {
  message: Message;
  isWrong?: boolean;
  arrow?: Arrow;
}

const render = template<{
  url: string;
  heading: HeadingView;
  board: BoardView;
  message: MessageView;

  /** The player has still to find a move. */
  isOpen: boolean;
  onward: Link;
  /** Takes the game over at this position. */
  playOnUrl: string | undefined;
}>('study/practice/exercise');

function feedbackOn({ puzzle, line, review, attempt, verdict, showsAnswer }: Exercise): Feedback {
  if (!review) return { message: { kind: 'verdict.failed' } };
  if (review.winnable?.step === line.moves.length) {
    const isWon = puzzle.rules.isWon(line.positions[line.moves.length]);
    return { message: { kind: isWon ? 'verdict.won' : 'verdict.winnable' } };
  }
  if (!attempt || !review.winnable) return { message: reviewMessage(puzzle, line, review) };
  const { step, move: answer } = review.winnable;
  const name = (move: Move): Message | Phrase =>
    gameOf(puzzle).nameTurn(line.positions[step], [move]);
  if (showsAnswer && answer)
    return {
      message: { kind: 'review.better', move: name(answer) },
      arrow: { kind: 'better', move: answer },
    };
  const { move, play } = attempt;
  if (!move)
    return {
      message: play.screen.message ?? { kind: 'practice.task' },
      isWrong: play.screen.refused,
    };
  if (verdict === 'winnable')
    return {
      message: { kind: 'practice.right', move: name(move) },
      arrow: { kind: 'better', move },
    };
  const lostKind = isSameMove(move, line.moves[step]) ? 'practice.same' : 'practice.wrong';
  return {
    message: { kind: verdict === 'lost' ? lostKind : 'practice.unknown', move: name(move) },
    isWrong: verdict === 'lost',
    arrow: { kind: 'played', move },
  };
}

/** The part of the page that a click changes. `losses` are the player's own. */
export function exerciseHtml(viewer: Viewer, exercise: Exercise, losses: readonly Loss[]): string {
  const { t } = viewer;
  const { puzzle, line, review, attempt } = exercise;
  const step = review?.winnable?.step ?? 0;
  const position = line.positions[step];
  const { message, isWrong = false, arrow } = feedbackOn(exercise);
  const selected = attempt && !arrow ? attempt.play.screen.selected : 0;
  const caption = joinNotes(t('practice.title'), shortPuzzleName(viewer, puzzle));
  const isOpen = attempt !== undefined && arrow?.kind !== 'better';
  const next = nextLoss(losses, exercise);
  return render(viewer, {
    // The script reads the address as it sends a click, so a quick second one has the selection.
    url: exerciseUrl(exercise) + (selected ? `&selected=${selected}` : ''),
    heading: headingView(viewer, puzzle, position, caption),
    board: boardView(viewer, puzzle, position, {
      selected,
      arrows: arrow && [arrow],
      still: !attempt,
    }),
    message: messageView(viewer.say(message, puzzle), isWrong),
    isOpen,
    onward: next
      ? { name: t('practice.next'), url: exerciseUrl(next) }
      : { name: t('practice.all'), url: '/practice' },
    playOnUrl: attempt && !isOpen ? replayUrl(puzzle, line.moves, step) : undefined,
  });
}

/** The whole page. */
export function exercisePage(viewer: Viewer, exercise: Exercise, losses: readonly Loss[]): Page {
  const { puzzle } = exercise;
  const title = joinNotes(viewer.t('practice.title'), puzzleName(viewer, puzzle));
  const body = gamePageBody(viewer, title, exerciseHtml(viewer, exercise, losses));
  return { title, body, puzzle, section: 'learn' };
}
